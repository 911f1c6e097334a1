
// One instance is one draw.Quad, or one side of it. Squash and shake both happen
// here, so layout and hit tests only ever see things at rest.

layout(location = 0) in vec4 bounds;         // centre, half size
layout(location = 1) in vec4 detailIn;
layout(location = 2) in vec4 anchorStretch;  // the quad's own pose...
layout(location = 3) in vec4 slideTurnFade;  // ...in two halves
layout(location = 4) in float angle;
layout(location = 5) in vec4 colorIn;
layout(location = 6) in uvec2 shapeGroup;
layout(location = 7) in vec2 sideDepth;      // a depth of 0 is the whole quad

uniform vec4 groupPoses[16];  // two halves for each of 8 groups
uniform sampler2D atlas;

// Lengths are in pixels.
noperspective out vec2 local;  // from the centre; for a glyph, its point in the atlas
flat out vec4 form;            // half size, then a box's radius and stroke; or see below
flat out vec4 color;
flat out uint shape;

const uint ARC = 1u, GLYPH = 2u;
const float FIELD_SPREAD = 6.0;  // texels

vec2 posed(vec2 p, vec4 first, vec4 second) {
    vec2 anchor = first.xy, scale = 1.0 + first.zw;
    return anchor + turned((p - anchor) * scale, second.z) + second.xy;
}

// The corners of a quad, from (-1, -1) to (1, 1), in the order of a strip.
vec2 corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// One mitred side of a picture frame. Neighbours share their corners exactly, so no seam shows.
vec2 frameCorner(vec2 halfSize, int side, float depth, int vertex) {
    int clockwise = (side + (vertex & 1)) & 3;
    return corner(clockwise ^ (clockwise >> 1)) * (vertex < 2 ? halfSize : halfSize - depth - 2.0 * pixel);
}

void main() {
    shape = shapeGroup.x;
    vec2 halfSize = bounds.zw, point;
    if (shape == GLYPH) {
        vec2 filled = vec2(textureSize(atlas, 0));  // the top of a square atlas
        // The field's margin is wider than a soft edge needs, except in tiny text.
        float texel = 2.0 * halfSize.x / ((detailIn.z - detailIn.x) * filled.x);
        point = corner(gl_VertexID) * (halfSize - max((FIELD_SPREAD - 1.0) * texel - SOFT_EDGE * pixel, 0.0));
        local = mix(detailIn.xy, detailIn.zw, point / halfSize * 0.5 + 0.5) * filled.x / filled;
        // The field's whole range. If that were under a pixel, the quad itself would show.
        form = vec4(max(2.0 * FIELD_SPREAD * texel / pixel, 1.0));
    } else {
        vec2 outer = halfSize + SOFT_EDGE * pixel;
        point = sideDepth.y > 0.0 ? frameCorner(outer, int(sideDepth.x), sideDepth.y, gl_VertexID) : corner(gl_VertexID) * outer;
        local = point / pixel;
        form = vec4(halfSize, detailIn.xy) / pixel;
        if (shape == ARC) {
            // Its outer radius, the direction of its end, and its stroke.
            form.yz = vec2(sin(detailIn.x / 2.0), cos(detailIn.x / 2.0));
        }
    }

    vec4 groupFirst = groupPoses[2u * shapeGroup.y], groupSecond = groupPoses[2u * shapeGroup.y + 1u];
    vec2 resting = bounds.xy + turned(point, angle);
    vec2 squashed = posed(resting, anchorStretch, slideTurnFade);
    vec2 shaken = posed(squashed, groupFirst, groupSecond);
    gl_Position = project(shaken);

    color = premultiplied(colorIn.rgb, colorIn.a * (1.0 - slideTurnFade.w) * (1.0 - groupSecond.w));
}
