// Shares a caster's shade among four channels, each to be blurred four times as widely as the last.
#include "projection.glsl"

uniform float texels_per_metre;
uniform float softness;  // the blur's width as a part of the height
uniform float strength;

in vec3 place;
flat in float radius;
out vec4 pixel;

// The channels for a blur of so many texels. Past the widest, the shade fades away.
vec4 channels_for(float blur) {
    return max(1.0 - abs(0.5 * log2(max(blur, 1.0)) - vec4(0, 1, 2, 3)), 0.0);
}

void main() {
    // Only undersides are drawn, and that of a pipe whose centreline is on the ground lies below it.
    float height = place.z + anchor_height;
    float blur = softness * (max(height, 0.5 * radius) * texels_per_metre + 3.0);
    pixel = channels_for(blur) * strength * step(-1.5 * radius, height);
}
