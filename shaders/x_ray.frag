// Surfaces are clear square on and dense at their edges. They are all one colour, so their order does not matter.
#include "projection.glsl"

in vec3 place;
in vec3 smooth_normal;
out vec4 pixel;

void main() {
    float edge = 1.0 - abs(dot(normalize(smooth_normal), normalize(towards_eye(place))));
    pixel = vec4(0.62, 0.82, 1.0, 1.0) * (0.07 + 0.62 * edge * edge);
}
