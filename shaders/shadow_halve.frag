#include "tent.glsl"

uniform sampler2D finer;
uniform float texel;

in vec2 viewport_uv;
out vec4 pixel;

void main() {
    pixel = tent(finer, viewport_uv, 0.75 * texel);
}
