// glTF's metallic-roughness model, in linear light, lit by the studio that render/studio.hpp describes.
#include "projection.glsl"
#include "shadows.glsl"

uniform sampler3D studio_map;

vec3 studio(vec3 direction, float roughness, float shadow) {
    const float layers = 8.0;
    vec2 disc = direction.xy * inversesqrt(max(2.0 + 2.0 * direction.z, 1e-4));
    vec3 lamps = textureLod(studio_map, vec3(disc * 0.5 + 0.5, (roughness * (layers - 1.0) + 0.5) / layers), 0.0).rgb;
    // What blocks the key light also blocks some of the room.
    lamps *= 1.0 - shadow * vec3(0.9, 0.3, 0.3);
    return lamps.r * vec3(1.03, 1.0, 0.95) + lamps.g * vec3(1.10, 1.0, 0.86) + lamps.b * vec3(0.88, 1.0, 1.17);
}

// GGX's reflectance of even light, as a scale and a bias on its reflectance square on. The fit is from Karis,
// "Physically Based Shading on Mobile" (2014).
vec2 specular_response(float facing, float roughness) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
    return vec2(-1.04, 1.04) * grazing + fit.zw;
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

// `normal` is the mesh's own, and `bumped` is after the normal map.
vec4 lit(vec3 place, vec3 normal, vec3 bumped, vec3 colour, float metallic, float roughness) {
    vec3 view = normalize(towards_eye(place));
    // A highlight narrower than a pixel would sparkle, so it is widened by how far the normal turns in one.
    vec3 turn = fwidth(normal);
    roughness = sqrt(sqrt(min(roughness * roughness * roughness * roughness + 0.12 * dot(turn, turn), 1.0)));

    float facing = clamp(dot(bumped, view), 0.0, 1.0);
    vec2 response = specular_response(facing, roughness);
    vec3 square_on = mix(vec3(0.04), colour, metallic);
    // The last factor gives back the light that a rough surface reflects more than once.
    vec3 specular = (square_on * response.x + response.y) * (1.0 + square_on * (1.0 / (response.x + response.y) - 1.0));
    vec3 diffuse = colour * (1.0 - metallic) * (1.0 - specular);

    // A rough surface's reflection leans towards its normal.
    vec3 mirrored = normalize(mix(reflect(-view, bumped), bumped, roughness * roughness * roughness));
    float shadow = key_shadow(place, normal, 3.0) * smoothstep(-0.1, 0.25, dot(normal, normalize(vec3(key_slope, 1.0))));
    return vec4(to_display(specular * studio(mirrored, roughness, shadow) + diffuse * studio(bumped, 1.0, shadow)), 1.0);
}
