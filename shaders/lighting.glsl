// glTF's metallic-roughness model, in linear light, lit by the studio that render/studio.hpp describes.

uniform sampler3D studio_map;

vec3 studio(vec3 direction, float roughness, float shadow) {
    const float layers = 8.0;
    vec2 disc = normalize(direction.xy + vec2(1e-9, 0.0)) * sqrt(max(0.5 - 0.5 * direction.z, 0.0));
    vec3 lamps = textureLod(studio_map, vec3(disc * 0.5 + 0.5, (roughness * (layers - 1.0) + 0.5) / layers), 0.0).rgb;
    // What blocks the key light also blocks some of the room.
    lamps *= 1.0 - shadow * vec3(0.9, 0.5, 0.5);
    return lamps.r * vec3(1.03, 1.0, 0.95) + lamps.g * vec3(1.10, 1.0, 0.86) + lamps.b * vec3(0.91, 1.0, 1.13);
}

// GGX's reflectance of even light, as a scale and a bias on its reflectance square on. The fit is from Karis,
// "Physically Based Shading on Mobile" (2014).
vec2 specular_response(float facing, float roughness) {
    vec4 fit = roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float grazing = min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y;
    return vec2(-1.04, 1.04) * grazing + fit.zw;
}

struct Reflection {
    vec3 specular;
    vec3 diffuse;
};

Reflection reflection(vec3 view, vec3 normal, vec3 colour, float metallic, float roughness, float shadow) {
    // The very edge of a tube mirrors all that is behind it, in a line too thin to draw without sparkles.
    float facing = dot(normal, view);
    roughness = max(roughness, 0.6 - 1.2 * max(facing, 0.0));
    vec2 response = specular_response(clamp(facing, 0.25, 1.0), roughness);
    vec3 square_on = mix(vec3(0.04), colour, metallic);
    // The last factor gives back the light that a rough surface reflects more than once.
    vec3 specular = (square_on * response.x + response.y) * (1.0 + square_on * (1.0 / (response.x + response.y) - 1.0));
    vec3 diffuse = colour * (1.0 - metallic) * (1.0 - specular);
    // A rough surface's reflection leans towards its normal.
    vec3 mirrored = normalize(mix(reflect(-view, normal), normal, roughness * roughness * roughness));
    return Reflection(specular * studio(mirrored, roughness, shadow), diffuse * studio(normal, 1.0, shadow));
}
