package words

import "strconv"

// AppendBonus is the points that a long chain was worth.
func AppendBonus(text []byte, points int) []byte {
	var digits [20]byte
	return appendFilled(text, "+{0}", string(strconv.AppendInt(digits[:0], int64(points), 10)))
}
