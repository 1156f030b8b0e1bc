#include "lighting.glsl"

uniform sampler2D colour_map;
uniform sampler2D normal_map;
uniform sampler2D metallic_roughness_map;
uniform float metallic_factor;
uniform float roughness_factor;

in vec3 place;
centroid in vec3 smooth_normal;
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

void main() {
    vec3 normal = normalize(smooth_normal);
    vec3 colour = texture(colour_map, uv).rgb;
#ifndef UNTINTED
    colour *= tint;
#endif
    vec2 finish = texture(metallic_roughness_map, uv).gb * vec2(roughness_factor, metallic_factor);
    vec3 bump = texture(normal_map, uv).xyz * 2.0 - 1.0;
    // Bumps too small to see average to a short normal, and scatter light as roughness does.
    float roughness = sqrt(finish.x * finish.x + 1.5 * max(0.98 - length(bump), 0.0));
    float side = gl_FrontFacing ? 1.0 : -1.0;
    vec3 bumped = normalize(tangent_frame(normal) * bump + normal * 1e-4);
    // The inside of an open tube sees little of the room.
    if (!gl_FrontFacing) colour *= 0.4;
    pixel = lit(place, normal * side, bumped * side, colour, finish.y, roughness);
}
