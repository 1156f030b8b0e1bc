// Reads the maps that render/shadows.hpp describes.
uniform mat4 light_from_local;
uniform float shadow_texel;  // of the depth map, in metres
uniform vec2 key_slope;
uniform float depth_maps;  // side by side in key_depth: the key light's, and perhaps its opposite's
uniform sampler2DShadow key_depth;
uniform sampler2D ground_shade_map;

// Shadows fade out where the maps end.
float on_map(vec2 at) {
    vec2 off_centre = abs(at - 0.5);
    return clamp((0.5 - max(off_centre.x, off_centre.y)) * 14.0, 0.0, 1.0);
}

// How much darker the ground is at a point of the map, from 0 to 1.
float ground_shade(vec2 at) {
    return textureLod(ground_shade_map, at, 0.0).r * on_map(at);
}

// How much of a lamp is blocked, over a disc that lies in the surface and is `spread` texels in radius. Only what is
// more than `skipped` metres above the surface counts.
float blocked(mat4 lamp_from_local, float map, vec3 place, vec3 normal, float spread, float skipped, const int taps) {
    vec3 centre = (lamp_from_local * vec4(place + normal * shadow_texel * 1.5, 1.0)).xyz * 0.5 + 0.5;
    centre.z += 0.5 * skipped * lamp_from_local[2].z;
    vec3 first = normalize(cross(normal, abs(normal.z) < 0.9 ? vec3(0, 0, 1) : vec3(1, 0, 0)));
    vec3 across = mat3(lamp_from_local) * first * (0.5 * spread * shadow_texel);
    vec3 along = mat3(lamp_from_local) * cross(normal, first) * (0.5 * spread * shadow_texel);
    float lit = 0.0;
    for (int tap = 0; tap < taps; ++tap) {
        // A sunflower spiral covers the disc evenly.
        float angle = 2.39996 * float(tap);
        vec3 at = centre + (across * cos(angle) + along * sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
        lit += textureLod(key_depth, vec3((at.x + map) / depth_maps, at.y, min(at.z, 1.0)), 0.0);
    }
    return (1.0 - lit / float(taps)) * on_map(centre.xy);
}

// A surface that faces away from a lamp has no light to lose.
float faces_lamp(vec3 normal, vec2 slope) {
    return smoothstep(0.0, 0.25, dot(normal, normalize(vec3(slope, 1.0))));
}
