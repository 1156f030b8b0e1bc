// Enlarges the shade gathered so far, and adds the channels that are blurred enough at this size.
#include "tent.glsl"

uniform sampler2D heights;
uniform sampler2D coarser;
uniform vec4 joining;
uniform float carried;
uniform float texel;

in vec2 viewport_uv;
out vec4 pixel;

void main() {
    pixel = vec4(dot(tent(heights, viewport_uv, 0.5 * texel), joining) + carried * tent(coarser, viewport_uv, texel).r);
}
