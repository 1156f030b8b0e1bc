uniform sampler2D mask;  // red is selected, and green hovered
uniform vec2 reach;      // the outline's width, as a part of the viewport

in vec2 viewport_uv;
out vec4 pixel;

void main() {
#ifdef DRAFT
    // Two filtered samples see seven texels, and only at an edge do those differ.
    vec2 inside = 0.5 * (textureLod(mask, viewport_uv + 0.25 * reach, 0.0).rg +
                         textureLod(mask, viewport_uv - 0.25 * reach, 0.0).rg);
    vec2 edge = min(6.0 * inside * (1.0 - inside), 1.0);
#else
    vec2 inside = textureLod(mask, viewport_uv, 0.0).rg;
    const int taps = 6;
    vec2 near = vec2(0.0);
    for (int tap = 0; tap < taps; ++tap) {
        float angle = 6.28319 * (float(tap) + 0.25) / float(taps);
        near += textureLod(mask, viewport_uv + reach * vec2(cos(angle), sin(angle)), 0.0).rg;
    }
    vec2 edge = min(0.75 * near, 1.0) * (1.0 - inside);
#endif
    pixel = mix(vec4(0.55, 0.76, 1.0, 1.0) * 0.85 * edge.g, vec4(1.0, 0.655, 0.2, 1.0), edge.r);
}
