
// One instance is one draw.Particle. The CPU never touches it after its birth:
// where it is now follows from its age.

layout(location = 0) in vec4 originTravel;
layout(location = 1) in vec4 sizeSpinFallRoundness;
layout(location = 2) in uvec2 birthLife;  // microseconds
layout(location = 3) in vec4 colorIn;
layout(location = 4) in uint clock;

uniform uint now[8];

out vec2 local;
flat out vec2 halfSizeRadius;
flat out vec4 color;

const float FINAL_SIZE = 0.2;

void main() {
    // Subtracting as integers is exact, also across the clock's wrap.
    uint age = now[clock] - birthLife.x;
    float t = min(float(age) / float(birthLife.y), 1.0);
    float eased = 1.0 - (1.0 - t) * (1.0 - t) * (1.0 - t);

    float halfSize = sizeSpinFallRoundness.x / 2.0 * mix(1.0, FINAL_SIZE, t);
    halfSizeRadius = vec2(halfSize, halfSize * mix(0.3, 1.0, sizeSpinFallRoundness.w));
    color = vec4(flashed(colorIn.rgb), colorIn.a * (1.0 - t * t * t));

    // Hitstop holds a new burst at age 0, where it has no area yet.
    bool alive = age > 0u && t < 1.0;
    local = alive ? corner(gl_VertexID) * (halfSize + pixel) : vec2(0.0);

    vec2 center = originTravel.xy + originTravel.zw * eased + vec2(0.0, sizeSpinFallRoundness.z * t * t);
    gl_Position = project(center + turned(local, sizeSpinFallRoundness.y * (1.0 + t)));
}
