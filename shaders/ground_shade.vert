// The square of ground that the shadow maps cover.
#include "projection.glsl"

uniform vec4 ground_square;  // its corner and its size, in local x and y

out vec2 map_uv;

void main() {
    map_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = clip_from_local * vec4(ground_square.xy + ground_square.zw * map_uv, -anchor_height, 1.0);
}
