#version 410 core
// This file starts every shader.

uniform vec4 toClip;  // canvas to clip space: scale in xy, offset in zw
uniform float pixel;  // one framebuffer pixel, in canvas units
uniform vec4 flash;   // a colour over the whole window, and its opacity
uniform ivec2 span;   // the first row of a table to draw, and the end

const int QUADS_PER_INSTANCE = 64;
const float SOFT_EDGE = 0.5;  // how far a shape fades out beyond its edge, in pixels

vec4 project(vec2 canvas) {
    return vec4(canvas * toClip.xy + toClip.zw, 0.0, 1.0);
}

vec2 turned(vec2 p, float angle) {
    float s = sin(angle), c = cos(angle);
    return vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}

// The corners of a quad, from (-1, -1) to (1, 1), in the order of a strip.
vec2 corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

// Mixing the flash into each colour looks the same as a sheet over the window,
// and costs no pass over its pixels.
vec4 premultiplied(vec3 color, float opacity) {
    return vec4(mix(color, flash.rgb, flash.a), 1.0) * opacity;
}

// Signed distance to a box with sharp corners: negative inside. A rounded box is all within its radius of such a core.
float coreDistance(vec2 p, vec2 halfSize) {
    vec2 beyond = abs(p) - halfSize;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// How much of a pixel lies inside a shape, given how many pixels its centre is from the edge.
float coverage(float edgeDistance) {
    return clamp(SOFT_EDGE - edgeDistance, 0.0, 1.0);
}
