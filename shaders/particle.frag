
noperspective in vec2 local;
noperspective in vec2 coreReach;
noperspective in vec4 color;

out vec4 fragment;

void main() {
    fragment = color * clamp(coreReach.y - coreDistance(local, vec2(coreReach.x)), 0.0, 1.0);
}
