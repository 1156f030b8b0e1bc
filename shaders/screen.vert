// One triangle that covers the viewport at the far plane, with the camera's ray through each pixel.
uniform mat3 picture_from_clip;
uniform mat3 origin_from_clip;
uniform mat3 direction_from_clip;

out vec2 viewport_uv;
out vec2 picture_place;  // from -1 to 1 over the whole picture, of which the viewport may be one tile
out vec3 ray_origin;
out vec3 ray_direction;

void main() {
    viewport_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec3 clip = vec3(viewport_uv * 2.0 - 1.0, 1.0);
    picture_place = (picture_from_clip * clip).xy;
    ray_origin = origin_from_clip * clip;
    ray_direction = direction_from_clip * clip;
    gl_Position = vec4(clip.xy, 1.0, 1.0);
}
