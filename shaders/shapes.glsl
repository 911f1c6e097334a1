
// Both stages of a quad's program start with this, after the line that sets SHAPES.

const uint BOX = 0u, ARC = 1u, GLYPH = 2u, GLOW = 3u, FLAME = 4u, RAY = 5u;
const uint ROUND_FILL = 6u;  // a box that the renderer has found to be filled, with well rounded corners

// STEADY marks what is the same at every corner. Nothing here has perspective, so the choice changes only the speed
// of Mesa's software driver. It has a quick way to fill an upright rectangle, which a flat output turns off. That
// outweighs interpolating for all but flames and rays, which are never upright. Its quickest way takes one smooth colour.
#if SHAPES == 0
#define STEADY smooth
#elif SHAPES == 16 || SHAPES == 32
#define STEADY flat
#else
#define STEADY noperspective
#endif

// Whether a quad is of that shape. It is a constant where the program has no such shape or
// no other, and the compiler then drops the branches that a software driver would run anyway.
bool is(uint shape, uint wanted) {
    uint bit = 1u << wanted;
    return (uint(SHAPES) & bit) != 0u && (uint(SHAPES) == bit || shape == wanted);
}
