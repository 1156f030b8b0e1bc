// The section plane, hatched as on a drawing. The stencil keeps it to where it is inside a solid.
#include "projection.glsl"

uniform vec2 hatches;  // across half the picture

in vec2 picture_place;
in vec3 ray_origin;
in vec3 ray_direction;
out vec4 pixel;

void main() {
    float closing = dot(kept_side.xyz, ray_direction);
    if (closing <= 0.0) discard;
    vec4 clip = clip_from_local * vec4(ray_origin - ray_direction * dot(kept_side, vec4(ray_origin, 1.0)) / closing, 1.0);
    gl_FragDepth = clip.z / clip.w * 0.5 + 0.5;
    float from_line = abs(fract(dot(picture_place, hatches * vec2(1, -1))) - 0.5);
    pixel = vec4(mix(vec3(0.10, 0.58, 0.50), vec3(0.30, 0.88, 0.74), smoothstep(0.04, 0.2, from_line)), 1.0);
}
