
// Both stages of a quad's program start with this, after the line that sets SHAPES.

const uint BOX = 0u, ARC = 1u, GLYPH = 2u, GLOW = 3u, FLAME = 4u, RAY = 5u;

// Whether a quad is of that shape. It is a constant where the program has no such shape or
// no other, and the compiler then drops the branches that a software driver would run anyway.
bool is(uint shape, uint wanted) {
    uint bit = 1u << wanted;
    return (SHAPES & bit) != 0u && (SHAPES == bit || shape == wanted);
}
