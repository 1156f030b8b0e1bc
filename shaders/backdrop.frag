// A gradient and the grid. Colours are sRGB and premultiplied. Rays are in the grid's own axes, with z as the height
// above it.
uniform vec2 world_origin;
uniform vec2 grid_origin;  // a crossing of major lines near the anchor
uniform vec2 cell_sizes;   // minor and major
uniform vec4 first_axis_ink;
uniform vec4 second_axis_ink;
uniform float line_width;  // in pixels
uniform float fade_rate;   // 0 in an orthographic view
uniform float grid_strength;
uniform float opacity;

in vec2 picture_place;
in vec3 ray_origin;
in vec3 ray_direction;
out vec4 pixel;

vec4 over(vec4 under, vec3 colour, float alpha) {
    return mix(under, vec4(colour, 1.0), alpha);
}

// Lines fade out as their cells near the size of a pixel, before they can shimmer.
float grid_lines(vec2 at, vec2 lines_per_metre, float cell) {
    vec2 cell_width = cell * lines_per_metre;
    vec2 from_line = abs(fract(at / cell + 0.5) - 0.5) * cell_width;
    vec2 cover = clamp((0.5 - from_line) * line_width + 0.5, 0.0, 1.0) * clamp(cell_width * 0.125 - 0.4, 0.0, 1.0);
    return max(cover.x, cover.y) * clamp(min(cell_width.x, cell_width.y) * 0.25, 0.0, 1.0);
}

void main() {
    vec2 off_centre = picture_place - vec2(0.0, -0.1);
    float glow = 1.0 / (1.0 + dot(off_centre * off_centre, vec2(0.45, 0.75)));
    // A little noise hides the steps between the gradient's few levels.
    float dither = fract(dot(floor(gl_FragCoord.xy / line_width), vec2(0.7549, 0.5698))) - 0.5;
    pixel = vec4(mix(vec3(0.130, 0.145, 0.175), vec3(0.345, 0.375, 0.425), glow) + dither / 255.0, 1.0) * opacity;

    float depth = -ray_origin.z / (abs(ray_direction.z) < 1e-6 ? 1e-6 : ray_direction.z);
    vec2 at = ray_origin.xy + ray_direction.xy * depth;
    float far = depth * fade_rate;

    // How many line widths there are in a metre, across each set of lines.
    vec2 lines_per_metre = inversesqrt(dFdx(at) * dFdx(at) + dFdy(at) * dFdy(at) + 1e-30) / line_width;
    float fade = grid_strength * step(0.0, far) * (1.0 - smoothstep(0.8, 4.0, far));
    float lines = max(0.07 * grid_lines(at - grid_origin, lines_per_metre, cell_sizes.x),
                      0.19 * grid_lines(at - grid_origin, lines_per_metre, cell_sizes.y));
    pixel = over(pixel, vec3(0.80, 0.85, 0.92), lines * fade);
    vec2 on_axis = clamp((0.7 - abs(at - world_origin) * lines_per_metre) * line_width + 0.5, 0.0, 1.0) * fade;
    pixel = over(pixel, first_axis_ink.rgb, first_axis_ink.a * on_axis.y);
    pixel = over(pixel, second_axis_ink.rgb, second_axis_ink.a * on_axis.x);
}
