#include "projection.glsl"
#include "lighting.glsl"
#include "shadows.glsl"
#include "paint.glsl"

uniform sampler2D normal_map;
uniform sampler2D metallic_roughness_map;
uniform vec2 finish_factors;  // roughness and metallic
uniform vec2 mean_finish;

in vec3 place;
in vec3 smooth_normal;
in vec2 uv;
flat in vec3 tint;
out vec4 pixel;

// The directions of the image's right and up on the surface, found from how the position and the texture coordinates
// change between pixels. Up is where v falls, as in glTF.
mat3 tangent_frame(vec3 normal) {
    vec2 uv_x = dFdx(uv);
    vec2 uv_y = dFdy(uv);
    float handedness = uv_x.x * uv_y.y < uv_x.y * uv_y.x ? -1.0 : 1.0;
    vec3 right = (dFdx(place) * uv_y.y - dFdy(place) * uv_x.y) * handedness;
    vec3 up = (dFdx(place) * uv_y.x - dFdy(place) * uv_x.x) * handedness;
    right -= normal * dot(right, normal);
    up -= normal * dot(up, normal);
    return mat3(right * inversesqrt(dot(right, right) + 1e-36), up * inversesqrt(dot(up, up) + 1e-36), normal);
}

// Khronos's PBR Neutral curve, which leaves colours as they are and rolls off only highlights; then sRGB.
vec3 to_display(vec3 light) {
    float darkest = min(min(light.r, min(light.g, light.b)), 0.08);
    light -= darkest - 6.25 * darkest * darkest;
    float peak = max(max(light.r, max(light.g, light.b)), 0.76);
    float rolled = 1.0 - 0.0576 / (peak - 0.52);
    light = mix(vec3(rolled), light * (rolled / peak), 1.0 / (0.15 * (peak - rolled) + 1.0));
    return mix(12.92 * light, 1.055 * pow(max(light, 1e-4), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main() {
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 normal = normalize(smooth_normal);
#ifdef TIGHTNESS
    vec2 finish = mean_finish;
    vec3 bumped = normal;
#else
    vec2 finish = texture(metallic_roughness_map, uv).gb * finish_factors;
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    vec3 bumped = normalize(tangent_frame(normal) * bump + normal * 1e-4);
    // Bumps too small to see average to a short normal, and scatter light as roughness does.
    finish.x = sqrt(finish.x * finish.x + 1.5 * max(0.98 - length(bump), 0.0));
#endif
    // A highlight narrower than a pixel would sparkle, so it is widened by how far the normal turns in one.
    vec3 turn = fwidth(normal);
    float roughness = sqrt(sqrt(min(finish.x * finish.x * finish.x * finish.x + 0.15 * dot(turn, turn), 1.0)));

    // A distant pipe's shadow would be blurred to almost nothing. Drawn sharp and dark, it would look like a sleeve.
    float shadow = blocked(light_from_local, 0.0, place, normal * side, 2.5, 0.0, 4) -
                   0.6 * blocked(light_from_local, 0.0, place, normal * side, 2.5, 100.0 * shadow_texel, 4);
    shadow *= faces_lamp(normal * side, key_slope);
    Reflection seen = reflection(normalize(towards_eye(place)), bumped * side, paint(uv) * tint, finish.y, roughness, shadow);
    pixel = vec4(to_display((seen.specular + seen.diffuse) * openness()), 1.0);
}
