
noperspective in vec2 local;
flat in vec2 halfSizeRadius;
flat in vec4 color;

out vec4 fragment;

void main() {
    float edge = boxDistance(local, vec2(halfSizeRadius.x), halfSizeRadius.y);
    fragment = color * coverage(edge);
}
