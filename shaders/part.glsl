// The inputs of every vertex shader for objects.
#include "projection.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in int row;
layout(location = 4) in vec3 instance_offset;
layout(location = 5) in vec4 instance_turn;  // a quaternion

uniform sampler2D part_table;  // 512 parts across, each an origin with a radius, and a tint
uniform float least_radius;

vec4 part_entry(int which) {
    return texelFetch(part_table, ivec2((row & 511) * 2 + which, row >> 9), 0);
}

vec3 part_tint() {
#ifdef UNTINTED
    return vec3(1.0);
#else
    return part_entry(1).rgb;
#endif
}

vec3 turned(vec3 v) {
    return v + 2.0 * cross(instance_turn.xyz, cross(instance_turn.xyz, v) + instance_turn.w * v);
}

// Sets the vertex's position, and returns it in local coordinates.
vec3 place_vertex() {
    vec4 origin = part_entry(0);
    vec4 local = vec4(turned(position) + instance_offset + origin.xyz, 1.0);
    local.xyz += turned(vertex_normal) * max(least_radius * (clip_from_local * local).w - origin.w, 0.0);
    gl_Position = clip_from_local * local;
    gl_ClipDistance[0] = dot(kept_side, local);
    return local.xyz;
}
