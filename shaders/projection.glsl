// Positions are local: metres from an anchor near the camera.
uniform mat4 clip_from_local;
uniform float anchor_height;
uniform vec4 kept_side;  // the section plane, positive on what is kept
uniform vec4 eye;        // a point, or with w = 0 the direction back to an orthographic camera

vec3 towards_eye(vec3 place) {
    return eye.xyz - place * eye.w;
}
