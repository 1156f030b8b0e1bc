// PLACED passes on the position, and SHADED the rest. Passes that need neither run faster without them.
#include "projection.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in int row;

uniform sampler2D part_table;  // 512 parts across, each an origin and a colour

#ifdef PLACED
out vec3 place;
#endif
#ifdef SHADED
centroid out vec3 smooth_normal;
out vec2 uv;
flat out vec3 tint;
#endif

void main() {
    ivec2 entry = ivec2((row & 511) * 2, row >> 9);
    vec4 local = vec4(position + texelFetch(part_table, entry, 0).xyz, 1.0);
    gl_Position = clip_from_local * local;
    gl_ClipDistance[0] = dot(kept_side, local);
#ifdef PLACED
    place = local.xyz;
#endif
#ifdef SHADED
    smooth_normal = vertex_normal;
    uv = vertex_uv;
    tint = texelFetch(part_table, entry + ivec2(1, 0), 0).rgb;
#endif
}
