// The inputs of every vertex shader for objects.
#include "projection.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in int row;

uniform sampler2D part_table;  // 512 parts across, each an origin and a tint

vec3 part_entry(int which) {
    return texelFetch(part_table, ivec2((row & 511) * 2 + which, row >> 9), 0).xyz;
}

vec3 part_tint() {
#ifdef UNTINTED
    return vec3(1.0);
#else
    return part_entry(1);
#endif
}

// Sets the vertex's position, and returns it in local coordinates.
vec3 place_vertex() {
    vec4 local = vec4(position + part_entry(0), 1.0);
    gl_Position = clip_from_local * local;
    gl_ClipDistance[0] = dot(kept_side, local);
    return local.xyz;
}
