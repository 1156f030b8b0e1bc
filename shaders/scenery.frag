// Clay, toned by the way that each face looks, so that a room is as light inside as out.
#include "projection.glsl"
#include "shadows.glsl"

uniform mat4 opposite_from_local;

in vec3 place;
out vec4 pixel;

float shade(vec3 normal) {
    // A floor at the height of the ground has the ground's softer shade.
    bool is_floor = normal.z > 0.99 && abs(place.z + anchor_height) < 8.0 * shadow_texel;
    float on_floor = ground_shade((light_from_local * vec4(place.xy, -anchor_height, 1.0)).xy * 0.5 + 0.5);
    // A wall that is turned from the key light takes its shadows from the opposite lamp.
    bool turned = dot(normal, vec3(key_slope, 0.5)) < 0.0;
    float shadow = blocked(turned ? opposite_from_local : light_from_local, float(turned), place, normal, 5.0, 0.0, 8);
    return is_floor ? 0.66 * on_floor : 0.17 * shadow * faces_lamp(normal, turned ? -key_slope : key_slope);
}

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
    float tone = dot(normal * normal, vec3(0.575, 0.635, 0.66)) + dot(normal, vec3(-0.015, -0.015, 0.05));

#ifndef DRAFT
    tone *= 1.0 - shade(normal);
#endif
    pixel = vec4(vec3(1.0, 0.985, 0.96) * tone, 1.0);
}
