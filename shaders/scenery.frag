// Clay, toned by the way that each face looks, so that a room is as light inside as out.
#include "projection.glsl"
#include "shadows.glsl"

in vec3 place;
out vec4 pixel;

void main() {
    vec3 normal = normalize(cross(normalize(dFdx(place)), normalize(dFdy(place))));
    float tone = dot(normal * normal, vec3(0.575, 0.635, 0.66)) + dot(normal, vec3(-0.015, -0.015, 0.05));

    float height = place.z + anchor_height;
    bool is_floor = normal.z > 0.99 && abs(height) < 8.0 * shadow_texel;
    float sunlit = smoothstep(0.0, 0.15, dot(normal, normalize(vec3(key_slope, 1.0))));
    float shade = is_floor ? 0.55 * ground_shade(vec3(place.xy, -anchor_height))
                           : 0.16 * sunlit * key_shadow(place, normal, 5.0);
    pixel = vec4(vec3(1.0, 0.985, 0.96) * tone * (1.0 - shade), 1.0);
}
