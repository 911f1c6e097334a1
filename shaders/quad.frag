
// Every shape is a distance to an edge, so it is sharp at any size.

in vec2 local;
in vec2 atlasPoint;
flat in vec2 halfSize;
flat in vec2 detail;
flat in vec2 arcEnd;
flat in vec4 color;
flat in uint shape;

uniform sampler2D atlas;

out vec4 fragment;

const uint BOX = 0u, ARC = 1u;

// A stroke clockwise from the top. The quad is turned by half the
// sweep, so the arc is its own mirror image and needs no angle worked out here.
float arcDistance(vec2 p, float radius, vec2 toEnd, float stroke) {
    p = vec2(abs(p.x), -p.y);
    bool pastEnd = toEnd.y * p.x > toEnd.x * p.y;
    return (pastEnd ? length(p - toEnd * radius) : abs(length(p) - radius)) - stroke / 2.0;
}

void main() {
    float edge;
    if (ONLY_BOXES || shape == BOX) {
        edge = boxDistance(local, halfSize, detail.x);
        if (detail.y > 0.0) edge = max(edge, -edge - detail.y);
    } else if (shape == ARC) {
        edge = arcDistance(local, halfSize.x - detail.y / 2.0, arcEnd, detail.y);
    } else {
        // In tiny text a pixel is wider than the field, which would show the quad.
        edge = (0.5 - textureLod(atlas, atlasPoint, 0.0).r) * max(detail.x, pixel);
    }
    fragment = vec4(color.rgb, color.a * coverage(edge));
}
