
// Every shape is a distance to an edge, so it is sharp at any size.

noperspective in vec2 local;
flat in vec4 form;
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
        edge = boxDistance(local, form.xy, form.z);
        if (form.w > 0.0) edge = max(edge, -edge - form.w);
    } else if (shape == ARC) {
        edge = arcDistance(local, form.x - form.w / 2.0, form.yz, form.w);
    } else {
        edge = (0.5 - textureLod(atlas, local, 0.0).r) * form.x;
    }
    fragment = color * coverage(edge);
}
