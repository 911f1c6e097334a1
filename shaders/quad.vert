
// One instance is one draw.Quad. Squash and shake both happen here, so layout
// and hit tests only ever see things at rest.

layout(location = 0) in vec4 bounds;         // centre, half size
layout(location = 1) in vec4 detailIn;
layout(location = 2) in vec4 anchorStretch;  // the quad's own pose...
layout(location = 3) in vec4 slideTurnFade;  // ...in two halves
layout(location = 4) in float angle;
layout(location = 5) in vec4 colorIn;
layout(location = 6) in uvec2 shapeGroup;

uniform vec4 groupPoses[16];  // two halves for each of 8 groups
uniform sampler2D atlas;

out vec2 local;
out vec2 atlasPoint;
flat out vec2 halfSize;
flat out vec2 detail;
flat out vec2 arcEnd;
flat out vec4 color;
flat out uint shape;

const uint GLYPH = 2u;
const float FIELD_SPREAD = 6.0;  // texels

vec2 posed(vec2 p, vec4 first, vec4 second) {
    vec2 anchor = first.xy, scale = 1.0 + first.zw;
    return anchor + turned((p - anchor) * scale, second.z) + second.xy;
}

void main() {
    shape = shapeGroup.x;
    halfSize = bounds.zw;
    detail = detailIn.xy;
    arcEnd = vec2(sin(detail.x / 2.0), cos(detail.x / 2.0));
    vec2 side = corner(gl_VertexID);
    atlasPoint = mix(detailIn.xy, detailIn.zw, side * 0.5 + 0.5);

    if (shape == GLYPH) {
        // The field's whole range, in canvas units. It has a margin of its own.
        float texels = (detailIn.z - detailIn.x) * float(textureSize(atlas, 0).x);
        detail.x = 2.0 * FIELD_SPREAD * 2.0 * halfSize.x / texels;
        local = side * halfSize;
    } else {
        local = side * (halfSize + pixel);  // room for the soft edge
    }

    vec4 groupFirst = groupPoses[2u * shapeGroup.y], groupSecond = groupPoses[2u * shapeGroup.y + 1u];
    vec2 resting = bounds.xy + turned(local, angle);
    vec2 squashed = posed(resting, anchorStretch, slideTurnFade);
    vec2 shaken = posed(squashed, groupFirst, groupSecond);
    gl_Position = project(shaken);

    color = vec4(flashed(colorIn.rgb), colorIn.a * (1.0 - slideTurnFade.w) * (1.0 - groupSecond.w));
}
