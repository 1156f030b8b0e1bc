// The mean of four filtered samples round a point.
vec4 tent(sampler2D image, vec2 at, float reach) {
    return 0.25 * (textureLod(image, at + vec2(reach, reach), 0.0) + textureLod(image, at + vec2(reach, -reach), 0.0) +
                   textureLod(image, at - vec2(reach, reach), 0.0) + textureLod(image, at - vec2(reach, -reach), 0.0));
}
