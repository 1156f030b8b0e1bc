#include "paint.glsl"

in vec2 uv;
in vec4 light;
out vec4 pixel;

void main() {
    // A quick likeness of the tone curve and of sRGB.
    vec3 linear = (paint(uv) * light.rgb + light.a) * openness();
    linear = min(linear - min(0.6 * min(linear.r, min(linear.g, linear.b)), 0.04), 1.0);
    pixel = vec4(1.14 * sqrt(linear) - 0.16 * linear, 1.0);
}
