#include "shadows.glsl"

in vec2 map_uv;
out vec4 pixel;

void main() {
    pixel = vec4(0.02, 0.025, 0.04, 1.0) * 0.76 * ground_shade(map_uv);
}
