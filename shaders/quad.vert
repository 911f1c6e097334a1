
// Four vertices are one draw.Quad, or one piece of it. Squash and shake both happen here, so
// layout and hit tests only ever see things at rest. bounds.go in the renderer agrees.

uniform usamplerBuffer pieces;  // five texels to a row
uniform vec4 groupPoses[16];  // two halves for each of 8 groups
uniform sampler2D atlas;

// A quad's pieces may be drawn by different programs, and must still meet exactly.
invariant gl_Position;

// Lengths are in pixels.
noperspective out vec2 local;    // from the centre, unless the shape says otherwise
STEADY out vec4 form;            // half size, then a box's radius and stroke, unless the shape says otherwise
STEADY out vec4 color;
STEADY out float shapeNumber;

// The piece, and which of its corners this is.
vec4 bounds;                       // centre, half size
vec4 detailIn;
vec4 anchorStretch, slideTurnFade; // the quad's own pose, in two halves
float angle;
vec4 colorIn;
uint shape, group, swellIn;
int part;
float depth;
int vertex;

void readPiece(int row) {
    bounds = uintBitsToFloat(texelFetch(pieces, 5 * row));
    detailIn = uintBitsToFloat(texelFetch(pieces, 5 * row + 1));
    anchorStretch = uintBitsToFloat(texelFetch(pieces, 5 * row + 2));
    slideTurnFade = uintBitsToFloat(texelFetch(pieces, 5 * row + 3));
    uvec4 rest = texelFetch(pieces, 5 * row + 4);
    angle = uintBitsToFloat(rest.x);
    colorIn = unpackUnorm4x8(rest.y);
    bool isRoundFill = (uint(SHAPES) & rest.w >> 8 & 1u << ROUND_FILL) != 0u;
    shape = isRoundFill ? ROUND_FILL : rest.z & 255u;
    group = rest.z >> 8 & 7u;
    swellIn = rest.z >> 16 & 255u;
    part = int(rest.w & 255u);
    depth = float(rest.w >> 16);
}

const int WHOLE = 0, TOP = 1, MIDDLE = 5, BASE = 6;  // the parts; from TOP, the four sides go clockwise
const float FIELD_SPREAD = 6.0;  // texels

vec2 posed(vec2 p, vec4 first, vec4 second) {
    vec2 anchor = first.xy, scale = 1.0 + first.zw;
    return anchor + turned((p - anchor) * scale, second.z) + second.xy;
}

// The sides are those of a picture frame. While it is upright they are rectangles, which a software driver fills
// more quickly. Once it turns they are mitred, so that neighbours share their corners exactly and no seam shows.
vec2 sideCorner(vec2 outer, vec2 inner) {
    int side = part - TOP, clockwise = (side + (vertex & 1)) & 3;
    vec2 unit = corner(clockwise ^ (clockwise >> 1)), reach = vertex < 2 ? outer : inner;
    bool upright = angle == 0.0 && slideTurnFade.z == 0.0 && groupPoses[2u * group + 1u].z == 0.0;
    if (upright) reach = (side & 1) == 0 ? vec2(outer.x, reach.y) : vec2(reach.x, inner.y);
    return unit * reach;
}

vec2 partCorner(vec2 halfSize) {
    vec2 unit = corner(vertex), inner = halfSize - depth - 2.0 * pixel;
    if (part == WHOLE) return unit * halfSize;
    if (part == MIDDLE) return unit * inner;
    if (part == BASE) return vec2(unit.x * halfSize.x, vertex < 2 ? halfSize.y - depth - pixel : halfSize.y);
    return sideCorner(halfSize, inner);
}

// Each of the functions below sets local and form, and returns this vertex, from the quad's centre.

vec2 boxOrArc(vec2 halfSize) {
    vec2 point = partCorner(halfSize + SOFT_EDGE * pixel);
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

// Lengths are scaled so that the square of one grows by 1 across the soft edge. Form is the core's half size, and that square where the ink ends.
vec2 roundFill(vec2 halfSize) {
    vec2 point = partCorner(halfSize + SOFT_EDGE * pixel);
    float radius = detailIn.x, scale = inversesqrt(2.0 * radius * pixel), reach = (radius + SOFT_EDGE * pixel) * scale;
    local = point * scale;
    form = vec4((halfSize - radius) * scale, reach * reach, 0.0);
    return point;
}

// Local is a point in the atlas. Form is the field's whole range, and its value at the edge.
vec2 glyph(vec2 halfSize) {
    vec2 filled = vec2(textureSize(atlas, 0));  // the top of a square atlas
    vec2 texel = 2.0 * halfSize / ((detailIn.zw - detailIn.xy) * filled.x);
    float finest = min(texel.x, texel.y);
    // A swollen edge must still fade out inside the field.
    float swell = min(float(swellIn) / 255.0 * FIELD_SPREAD, max(FIELD_SPREAD - SOFT_EDGE * pixel / finest, 0.0));
    // The field's margin is wider than a soft edge needs, except in tiny text.
    vec2 point = corner(vertex) * (halfSize - max((FIELD_SPREAD - 1.0 - swell) * texel - SOFT_EDGE * pixel, 0.0));
    local = mix(detailIn.xy, detailIn.zw, point / halfSize * 0.5 + 0.5) * filled.x / filled;
    // If the range were under a pixel, the quad itself would show.
    form = vec4(max(2.0 * FIELD_SPREAD * finest / pixel, 1.0), 0.5 - swell / (2.0 * FIELD_SPREAD), 0.0, 0.0);
    return point;
}

// Lengths are in reaches. Form is the core's half size and radius, and 1 if it is hollow.
vec2 glow(vec2 halfSize) {
    float radius = detailIn.x, reach = detailIn.y;
    vec2 point = partCorner(halfSize);
    local = point / reach;
    form = vec4(vec3(halfSize - reach - radius, radius) / reach, detailIn.z);
    return point;
}

// A trapezium that hugs the tongue. Local is the pixels across, and the share of the height.
// Form is its half width, belly and lean, and the cosine of the slope of its sides.
vec2 flame(vec2 halfSize) {
    float belly = detailIn.x, lean = detailIn.y;
    vec2 unit = corner(vertex);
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
    vec2 unit = corner(vertex), windowCenter = -toClip.zw / toClip.xy;
    float far = 1.25 * (length(1.0 / toClip.xy) + distance(bounds.xy, windowCenter));
    float along = unit.x < 0.0 ? from : max(far, from);
    vec2 point = vec2(along, unit.y * (along * slope + SOFT_EDGE * pixel));
    local = vec2(point.y, along * slope) / pixel;
    form = vec4(pixel / slope, -from, 0.0, 0.0) / (full - from);
    return point;
}

void main() {
    int row = span.x + gl_InstanceID * QUADS_PER_INSTANCE + gl_VertexID / 4;
    readPiece(min(row, span.y - 1));
    vertex = row < span.y ? gl_VertexID & 3 : 0;  // the last instance's spare quads have no area
    shapeNumber = float(shape) + 0.5;
    vec2 point;
    if (is(shape, GLYPH)) point = glyph(bounds.zw);
    else if (is(shape, GLOW)) point = glow(bounds.zw);
    else if (is(shape, FLAME)) point = flame(bounds.zw);
    else if (is(shape, RAY)) point = ray();
    else if (is(shape, ROUND_FILL)) point = roundFill(bounds.zw);
    else point = boxOrArc(bounds.zw);

    vec4 groupFirst = groupPoses[2u * group], groupSecond = groupPoses[2u * group + 1u];
    vec2 resting = bounds.xy + turned(point, angle);
    vec2 squashed = posed(resting, anchorStretch, slideTurnFade);
    vec2 shaken = posed(squashed, groupFirst, groupSecond);
    gl_Position = project(shaken);

    color = premultiplied(colorIn.rgb, colorIn.a * (1.0 - slideTurnFade.w) * (1.0 - groupSecond.w));
}
