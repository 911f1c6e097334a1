#version 410 core
// This file starts every shader.

uniform vec4 toClip;  // canvas to clip space: scale in xy, offset in zw
uniform float pixel;  // one framebuffer pixel, in canvas units
uniform vec4 flash;   // a colour over the whole window, and its opacity

vec4 project(vec2 canvas) {
    return vec4(canvas * toClip.xy + toClip.zw, 0.0, 1.0);
}

// The four vertices of a strip, from (-1, -1) to (1, 1).
vec2 corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}

vec2 turned(vec2 p, float angle) {
    float s = sin(angle), c = cos(angle);
    return vec2(c * p.x - s * p.y, s * p.x + c * p.y);
}

// Mixing the flash into each colour looks the same as a sheet over the window,
// and costs no pass over its pixels.
vec3 flashed(vec3 color) {
    return mix(color, flash.rgb, flash.a);
}

// Signed distance to a rounded box: negative inside.
float boxDistance(vec2 p, vec2 halfSize, float radius) {
    vec2 beyond = abs(p) - halfSize + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

// How much of a pixel lies inside a shape, given the distance from its centre to the edge.
float coverage(float edgeDistance) {
    return clamp(0.5 - edgeDistance / pixel, 0.0, 1.0);
}
