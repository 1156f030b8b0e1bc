// A draft is lit at its vertices. A software renderer shades whole blocks of pixels for each of a tube's thin
// triangles, so that is many times less work.
#include "part.glsl"
#include "lighting.glsl"

uniform vec2 mean_finish;  // roughness and metallic

out vec2 uv;
out vec4 light;  // what multiplies the paint, and the grey gloss over it

void main() {
    vec3 view = normalize(towards_eye(place_vertex()));
    vec3 tint = part_tint();
    Reflection seen = reflection(view, turned(vertex_normal), tint, mean_finish.y, mean_finish.x, 0.0);
    uv = vertex_uv;
    light = vec4(seen.diffuse + seen.specular * mean_finish.y, seen.specular.g * (1.0 - mean_finish.y));
}
