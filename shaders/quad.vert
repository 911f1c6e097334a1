
// One instance is one draw.Quad, or one piece of it. Squash and shake both happen
// here, so layout and hit tests only ever see things at rest.

layout(location = 0) in vec4 bounds;         // centre, half size
layout(location = 1) in vec4 detailIn;
layout(location = 2) in vec4 anchorStretch;  // the quad's own pose...
layout(location = 3) in vec4 slideTurnFade;  // ...in two halves
layout(location = 4) in float angle;
layout(location = 5) in vec4 colorIn;
layout(location = 6) in uvec3 shapeGroupSwell;
layout(location = 7) in vec2 sideDepth;      // a depth of 0 is the whole quad

uniform vec4 groupPoses[16];  // two halves for each of 8 groups
uniform sampler2D atlas;

// A quad's pieces may be drawn by different programs, and must still meet exactly.
invariant gl_Position;

// Lengths are in pixels.
noperspective out vec2 local;  // from the centre, unless the shape says otherwise
STEADY out vec4 form;            // half size, then a box's radius and stroke, unless the shape says otherwise
STEADY out vec4 color;
STEADY out float shapeNumber;

uint shape;

const float FIELD_SPREAD = 6.0;  // texels

vec2 posed(vec2 p, vec4 first, vec4 second) {
    vec2 anchor = first.xy, scale = 1.0 + first.zw;
    return anchor + turned((p - anchor) * scale, second.z) + second.xy;
}

// Sides 0 to 3 are those of a mitred picture frame, and 4 is the picture. Neighbours share their corners exactly, so no seam shows.
vec2 frameCorner(vec2 halfSize, int side, float depth, int vertex) {
    int clockwise = (side + (vertex & 1)) & 3;
    vec2 unit = corner(side == 4 ? vertex : clockwise ^ (clockwise >> 1));
    return unit * (vertex < 2 && side < 4 ? halfSize : halfSize - depth - 2.0 * pixel);
}

vec2 wholeOrSide(vec2 halfSize) {
    return sideDepth.y > 0.0 ? frameCorner(halfSize, int(sideDepth.x), sideDepth.y, gl_VertexID) : corner(gl_VertexID) * halfSize;
}

// Each of the functions below sets local and form, and returns this vertex, from the quad's centre.

vec2 boxOrArc(vec2 halfSize) {
    vec2 point = wholeOrSide(halfSize + SOFT_EDGE * pixel);
    local = point / pixel;
    if (is(shape, ARC)) {
        // Its outer radius, the direction of its end, and its stroke.
        form = vec4(halfSize.x / pixel, sin(detailIn.x / 2.0), cos(detailIn.x / 2.0), detailIn.y / pixel);
    } else {
        // The core's half size, how far from it the middle of the ink runs, and how far from there the ink ends.
        // A filled box is an outline that is too thick to leave a hole.
        float radius = detailIn.x, stroke = detailIn.y > 0.0 ? detailIn.y : min(halfSize.x, halfSize.y) + pixel;
        form = vec4(halfSize - radius, radius - stroke / 2.0, stroke / 2.0 + SOFT_EDGE * pixel) / pixel;
    }
    return point;
}

// Local is a point in the atlas. Form is the field's whole range, and its value at the edge.
vec2 glyph(vec2 halfSize) {
    vec2 filled = vec2(textureSize(atlas, 0));  // the top of a square atlas
    vec2 texel = 2.0 * halfSize / ((detailIn.zw - detailIn.xy) * filled.x);
    float finest = min(texel.x, texel.y);
    // A swollen edge must still fade out inside the field.
    float swell = min(float(shapeGroupSwell.z) / 255.0 * FIELD_SPREAD, max(FIELD_SPREAD - SOFT_EDGE * pixel / finest, 0.0));
    // The field's margin is wider than a soft edge needs, except in tiny text.
    vec2 point = corner(gl_VertexID) * (halfSize - max((FIELD_SPREAD - 1.0 - swell) * texel - SOFT_EDGE * pixel, 0.0));
    local = mix(detailIn.xy, detailIn.zw, point / halfSize * 0.5 + 0.5) * filled.x / filled;
    // If the range were under a pixel, the quad itself would show.
    form = vec4(max(2.0 * FIELD_SPREAD * finest / pixel, 1.0), 0.5 - swell / (2.0 * FIELD_SPREAD), 0.0, 0.0);
    return point;
}

// Lengths are in reaches. Form is the core's half size and radius, and 1 if it is hollow.
vec2 glow(vec2 halfSize) {
    float radius = detailIn.x, reach = detailIn.y;
    vec2 point = wholeOrSide(halfSize);
    local = point / reach;
    form = vec4(vec3(halfSize - reach - radius, radius) / reach, detailIn.z);
    return point;
}

// A trapezium that hugs the tongue. Local is the pixels across, and the share of the height.
// Form is its half width, belly and lean, and the cosine of the slope of its sides.
vec2 flame(vec2 halfSize) {
    float belly = detailIn.x, lean = detailIn.y;
    vec2 unit = corner(gl_VertexID);
    float height = 0.5 - 0.5 * unit.y;
    float cosine = 2.0 * halfSize.y / length(halfSize * vec2(1.0, 2.0));
    float bulge = 0.08 * halfSize.x + max(unit.x * belly, 0.0) + 0.385 * max(-unit.x * lean, 0.0) + SOFT_EDGE * pixel / cosine;
    vec2 point = vec2(lean * height + unit.x * (halfSize.x * (1.0 - height) + bulge), unit.y * halfSize.y);
    local = vec2(point.x / pixel, height);
    form = vec4(vec3(halfSize.x, belly, lean) / pixel, cosine);
    return point;
}

// A wedge along x, to beyond the window's farthest corner. Local is the pixels across, and the
// wedge's half width there. Form turns that half width into how far the ray has faded in.
vec2 ray() {
    float slope = detailIn.x, from = detailIn.y, full = detailIn.z;
    vec2 unit = corner(gl_VertexID), windowCenter = -toClip.zw / toClip.xy;
    float far = 1.25 * (length(1.0 / toClip.xy) + distance(bounds.xy, windowCenter));
    float along = unit.x < 0.0 ? from : max(far, from);
    vec2 point = vec2(along, unit.y * (along * slope + SOFT_EDGE * pixel));
    local = vec2(point.y, along * slope) / pixel;
    form = vec4(pixel / slope, -from, 0.0, 0.0) / (full - from);
    return point;
}

void main() {
    shape = shapeGroupSwell.x;
    shapeNumber = float(shape) + 0.5;
    vec2 point;
    if (is(shape, GLYPH)) point = glyph(bounds.zw);
    else if (is(shape, GLOW)) point = glow(bounds.zw);
    else if (is(shape, FLAME)) point = flame(bounds.zw);
    else if (is(shape, RAY)) point = ray();
    else point = boxOrArc(bounds.zw);

    vec4 groupFirst = groupPoses[2u * shapeGroupSwell.y], groupSecond = groupPoses[2u * shapeGroupSwell.y + 1u];
    vec2 resting = bounds.xy + turned(point, angle);
    vec2 squashed = posed(resting, anchorStretch, slideTurnFade);
    vec2 shaken = posed(squashed, groupFirst, groupSecond);
    gl_Position = project(shaken);

    color = premultiplied(colorIn.rgb, colorIn.a * (1.0 - slideTurnFade.w) * (1.0 - groupSecond.w));
}
