
// One triangle is one draw.Particle. The CPU never touches it after its birth:
// where it is now follows from its age.

uniform usamplerBuffer ring;  // three texels to a particle
uniform ivec2 span;           // the first slot to draw, and the end
uniform uint now[8];          // microseconds

// In pixels.
noperspective out vec2 local;
flat out vec2 halfSizeRadius;
flat out vec4 color;

const int PER_INSTANCE = 64;
const float FINAL_SIZE = 0.2;

struct Particle {
    vec2 origin, travel;
    float size, spin, fall, roundness;
    uint birth, life;
    vec4 color;
    uint clock;
};

Particle particleAt(int slot) {
    vec4 path = uintBitsToFloat(texelFetch(ring, 3 * slot));
    vec4 form = uintBitsToFloat(texelFetch(ring, 3 * slot + 1));
    uvec4 rest = texelFetch(ring, 3 * slot + 2);
    return Particle(path.xy, path.zw, form.x, form.y, form.z, form.w, rest.x, rest.y, unpackUnorm4x8(rest.z), rest.w & 7u);
}

// A right triangle around a rounded square: two sides lie along it, and the third
// touches its far corner. That is half the setup of a quad, and has no diagonal to shade twice.
vec2 around(float halfSize, float radius, int vertex) {
    float side = 4.0 * halfSize - (2.0 - sqrt(2.0)) * radius;
    return vec2(vertex & 1, vertex >> 1) * side - halfSize;
}

void main() {
    int slot = span.x + gl_InstanceID * PER_INSTANCE + gl_VertexID / 3;
    Particle p = particleAt(min(slot, span.y - 1));

    // Subtracting as integers is exact, also across the clock's wrap.
    uint age = now[p.clock] - p.birth;
    float t = min(float(age) / float(p.life), 1.0);
    float eased = 1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t);

    float halfSize = p.size / 2.0 * mix(1.0, FINAL_SIZE, t) / pixel;
    halfSizeRadius = vec2(halfSize, halfSize * mix(0.3, 1.0, p.roundness));
    color = premultiplied(p.color.rgb, p.color.a * (1.0 - t * t * t));

    // Hitstop holds a new burst at age 0, where it has no area yet.
    bool alive = slot < span.y && age > 0u && t < 1.0;
    local = alive ? around(halfSize + SOFT_EDGE, halfSizeRadius.y + SOFT_EDGE, gl_VertexID % 3) : vec2(0.0);

    vec2 center = p.origin + p.travel * eased + vec2(0.0, p.fall * t * t);
    gl_Position = project(center + turned(local * pixel, p.spin * (1.0 + t)));
}
