#include "projection.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec4 cut_plane;

uniform vec4 model_origin;

out vec3 place;

void main() {
    place = position + model_origin.xyz;
    bool cut_away = dot(cut_plane, eye - model_origin * eye.w) > 0.0;
    gl_Position = cut_away ? vec4(2, 2, 2, 1) : clip_from_local * vec4(place, 1.0);
    gl_ClipDistance[0] = dot(kept_side, vec4(place, 1.0));
}
