
// Every shape is a distance to an edge, so it is sharp at any size.

noperspective in vec2 local;
STEADY in vec4 form;
STEADY in vec4 color;
STEADY in float shapeNumber;

uniform sampler2D atlas;

out vec4 fragment;

// Close to a circle, the square of the distance from its centre grows almost evenly, and needs no root taken.
float roundFillCoverage(vec2 beyondCore, float reachSquared) {
    return clamp(reachSquared - dot(beyondCore, beyondCore), 0.0, 1.0);
}

// A stroke clockwise from the top. The quad is turned by half the
// sweep, so the arc is its own mirror image and needs no angle worked out here.
float arcDistance(vec2 p, float radius, vec2 toEnd, float stroke) {
    p = vec2(abs(p.x), -p.y);
    bool pastEnd = toEnd.y * p.x > toEnd.x * p.y;
    return (pastEnd ? length(p - toEnd * radius) : abs(length(p) - radius)) - stroke / 2.0;
}

// A tongue's middle and its width are both cubics of the height, which is 0 at its base and 1 at its tip.
float flameDistance(float across, float height, float halfWidth, float belly, float lean) {
    float left = 1.0 - height;
    float middle = height * (4.0 * belly * left + lean * height * height);
    return abs(across - middle) - halfWidth * left * (left * (1.0 + 1.6 * height) + 0.2 * height);
}

// From the distance to a glow's core, in reaches. A hollow glow fades inward too.
float glowStrength(float fromCore, float hollow) {
    float near = clamp(1.0 - max(fromCore, -hollow * fromCore), 0.0, 1.0);
    return near * near * (3.0 - 2.0 * near);
}

float ink() {
    uint shape = uint(shapeNumber);
    if (is(shape, ROUND_FILL)) return roundFillCoverage(max(abs(local) - form.xy, 0.0), form.z);
    if (is(shape, BOX)) return clamp(form.w - abs(coreDistance(local, form.xy) - form.z), 0.0, 1.0);
    if (is(shape, ARC)) return coverage(arcDistance(local, form.x - form.w / 2.0, form.yz, form.w));
    if (is(shape, GLYPH)) return coverage((form.y - textureLod(atlas, local, 0.0).r) * form.x);
    if (is(shape, GLOW)) return glowStrength(coreDistance(local, form.xy) - form.z, form.w);
    if (is(shape, FLAME)) return coverage(flameDistance(local.x, local.y, form.x, form.y, form.z) * form.w);
    if (is(shape, RAY)) return coverage(abs(local.x) - local.y) * min(local.y * form.x + form.y, 1.0);
    return 1.0;  // a program with no shapes fills the inside of a box
}

void main() {
    fragment = color * ink();
}
