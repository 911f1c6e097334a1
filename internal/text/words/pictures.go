package words

import "numberhunt/game"

// The arithmetic in the pictures of calls. Each follows a tile that stands for the number to find.

// AppendTimesWhat finishes the picture of a number's factors.
func AppendTimesWhat(text []byte, product game.Number) []byte {
	return appendAround(text, "× ? = {0}", int(product))
}

// AppendLessThan finishes the picture of a digit sum.
func AppendLessThan(text []byte, n game.Number) []byte { return appendAround(text, "< {0}", int(n)) }

// AppendMoreThan finishes the picture of a digit sum.
func AppendMoreThan(text []byte, n game.Number) []byte { return appendAround(text, "> {0}", int(n)) }

// AppendEqualsEither finishes the picture of a digit sum.
func AppendEqualsEither(text []byte, a, b game.Number) []byte {
	return appendFilled(text, "= {0}, {1}", a.Text(), b.Text())
}
