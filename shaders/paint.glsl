// A surface's colour before its tint.
#ifdef TIGHTNESS
uniform float tightness;  // the tube's radius over the bend's

vec3 blend_from(vec3 colour, float from, float to, vec3 next, float value) {
    return mix(colour, next, clamp((value - from) / (to - from), 0.0, 1.0));
}

vec3 paint(vec2 uv) {
    vec3 colour = blend_from(vec3(0.55), 0.0, 0.05, vec3(0.06, 0.25, 0.85), tightness);
    colour = blend_from(colour, 0.05, 0.25, vec3(0.05, 0.60, 0.15), tightness);
    colour = blend_from(colour, 0.25, 0.5, vec3(0.90, 0.72, 0.02), tightness);
    return blend_from(colour, 0.5, 1.0, vec3(0.90, 0.02, 0.02), tightness);
}
#else
uniform sampler2D colour_map;

vec3 paint(vec2 uv) {
    return texture(colour_map, uv).rgb;
}
#endif

// The inside of an open tube sees little of the room.
float openness() {
    return gl_FrontFacing ? 1.0 : 0.4;
}
