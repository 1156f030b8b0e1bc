#include "lighting.glsl"

uniform samplerBuffer tightness;  // for each triangle, the tube's radius over the bend's

in vec3 place;
centroid in vec3 smooth_normal;
out vec4 pixel;

vec3 blend_from(vec3 colour, float from, float to, vec3 next, float value) {
    return mix(colour, next, clamp((value - from) / (to - from), 0.0, 1.0));
}

void main() {
    float value = texelFetch(tightness, gl_PrimitiveID).r;
    vec3 colour = blend_from(vec3(0.55), 0.0, 0.05, vec3(0.06, 0.25, 0.85), value);
    colour = blend_from(colour, 0.05, 0.25, vec3(0.05, 0.60, 0.15), value);
    colour = blend_from(colour, 0.25, 0.5, vec3(0.90, 0.72, 0.02), value);
    colour = blend_from(colour, 0.5, 1.0, vec3(0.90, 0.02, 0.02), value);
    vec3 normal = normalize(smooth_normal) * (gl_FrontFacing ? 1.0 : -1.0);
    pixel = lit(place, normal, normal, colour, 0.0, 0.55);
}
