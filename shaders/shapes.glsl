
// Both stages of a quad's program start with this, after the line that sets SHAPES.

const uint BOX = 0u, ARC = 1u, GLYPH = 2u, GLOW = 3u, FLAME = 4u, RAY = 5u;

// STEADY marks what is the same at every corner. Mesa's software driver has a quick way to fill an upright
// rectangle, which a flat output turns off. That outweighs interpolating for boxes and glyphs, being small and many.
#if (SHAPES & 5) != 0
#define STEADY noperspective
#else
#define STEADY flat
#endif

// Whether a quad is of that shape. It is a constant where the program has no such shape or
// no other, and the compiler then drops the branches that a software driver would run anyway.
bool is(uint shape, uint wanted) {
    uint bit = 1u << wanted;
    return (uint(SHAPES) & bit) != 0u && (uint(SHAPES) == bit || shape == wanted);
}
