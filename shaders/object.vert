// The linker drops the outputs that a pass does not read.
#include "part.glsl"

out vec3 place;
out vec3 smooth_normal;
out vec2 uv;
flat out vec3 tint;
flat out float radius;

void main() {
    place = place_vertex();
    smooth_normal = turned(vertex_normal);
    uv = vertex_uv;
    tint = part_tint();
    radius = part_entry(0).w;
}
