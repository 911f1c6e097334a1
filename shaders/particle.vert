
// One upright square is one draw.Particle. The CPU never touches it after its birth:
// where it is now follows from its age. bounds.go in the renderer agrees.

uniform usamplerBuffer particles;  // three texels to a row
uniform uint now[8];               // microseconds

// In pixels. None is flat, for the reason that shapes.glsl gives.
noperspective out vec2 local;
noperspective out vec2 coreReach;  // the core's half size, and how far from it the ink ends
noperspective out vec4 color;

const float FINAL_SIZE = 0.2;

struct Particle {
    vec2 origin, travel;
    float size, spin, fall, roundness;
    uint birth, life;
    vec4 color;
    uint clock;
};

Particle particleAt(int slot) {
    vec4 path = uintBitsToFloat(texelFetch(particles, 3 * slot));
    vec4 form = uintBitsToFloat(texelFetch(particles, 3 * slot + 1));
    uvec4 rest = texelFetch(particles, 3 * slot + 2);
    return Particle(path.xy, path.zw, form.x, form.y, form.z, form.w, rest.x, rest.y, unpackUnorm4x8(rest.z), rest.w & 7u);
}

void main() {
    int slot = span.x + gl_InstanceID * QUADS_PER_INSTANCE + gl_VertexID / 4;
    Particle p = particleAt(min(slot, span.y - 1));

    // Subtracting as integers is exact, also across the clock's wrap.
    uint age = now[p.clock] - p.birth;
    float t = min(float(age) / float(p.life), 1.0);
    float eased = 1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t);

    float halfSize = p.size / 2.0 * mix(1.0, FINAL_SIZE, t) / pixel;
    float radius = halfSize * mix(0.3, 1.0, p.roundness);
    coreReach = vec2(halfSize - radius, radius + SOFT_EDGE);
    color = premultiplied(p.color.rgb, p.color.a * (1.0 - t * t * t));

    // The square stays upright, and the particle spins inside it.
    vec2 axis = turned(vec2(1.0, 0.0), -p.spin * (1.0 + t));
    // A disc touches it at only four faint points, which are not worth their pixels.
    float reach = coreReach.x * (abs(axis.x) + abs(axis.y)) + coreReach.y - 0.25 * p.roundness;
    // Hitstop holds a new burst at age 0, where it has no area yet.
    bool alive = slot < span.y && age > 0u && t < 1.0;
    vec2 point = corner(gl_VertexID & 3) * (alive ? reach : 0.0);
    local = point.x * axis + point.y * vec2(-axis.y, axis.x);

    vec2 center = p.origin + p.travel * eased + vec2(0.0, p.fall * t * t);
    gl_Position = project(center + point * pixel);
}
