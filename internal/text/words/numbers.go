package words

import (
	"strconv"

	"numberhunt/game"
)

// The Append functions are for figures that change too often to remember. They
// write into the caller's buffer.

// AppendTime is a time in seconds, without its unit.
func AppendTime(text []byte, t game.Millis, decimals int) []byte {
	return appendDecimal(text, float64(t)/1000, decimals)
}

// The sign between a number's whole part and its fraction: a full stop or a comma.
const decimalMark Text = "decimal mark|."

// decimal is a number with the language's decimal mark.
func decimal(x float64, places int) string {
	var digits [24]byte
	return remember("{0}", string(appendDecimal(digits[:0], x, places)))
}

func appendDecimal(text []byte, x float64, places int) []byte {
	text = strconv.AppendFloat(text, x, 'f', places, 64)
	if places > 0 {
		text[len(text)-places-1] = decimalMark.String()[0]
	}
	return text
}

// AppendSeconds is a time in seconds, with its unit.
func AppendSeconds(text []byte, t game.Millis, decimals int) []byte {
	var digits [24]byte
	return appendFilled(text, "{0} s", string(AppendTime(digits[:0], t, decimals)))
}

// AppendGap is how far behind another run this one is, with its sign.
func AppendGap(text []byte, behind game.Millis) []byte {
	if behind <= 0 {
		return AppendTime(append(text, "−"...), -behind, 1)
	}
	return AppendTime(append(text, '+'), behind, 1)
}

// AppendClock is minutes and seconds.
func AppendClock(text []byte, seconds int) []byte {
	return append(appendAround(text, "{0}:", seconds/60), byte('0'+seconds%60/10), byte('0'+seconds%10))
}

// AppendCount is a whole number in digits.
func AppendCount[N ~int | ~int64](text []byte, n N) []byte {
	return strconv.AppendInt(text, int64(n), 10)
}

func appendAround(text []byte, template Text, n int) []byte {
	var digits [20]byte
	return appendFilled(text, template, string(AppendCount(digits[:0], n)))
}

// AppendStreak is the length of a streak.
func AppendStreak(text []byte, streak game.Streak) []byte {
	return appendAround(text, "{0} in a row", int(streak))
}

// AppendPercent is a share out of 100.
func AppendPercent(text []byte, percent int) []byte { return appendAround(text, "{0}%", percent) }

// AppendOutOf is a score and its goal.
func AppendOutOf(text []byte, score, goal int) []byte {
	return AppendCount(appendAround(text, "{0} / ", score), goal)
}

// Seconds is a finished time, to the millisecond.
func Seconds(t game.Millis) string { return string(AppendSeconds(nil, t, 3)) }

// WholeSeconds is a time on a chart's axis.
func WholeSeconds(t game.Millis) string { return fill("{0} s", Count((t+500)/1000)) }

// Millis is a time in milliseconds.
func Millis(n int) string { return fill("{0} ms", Count(n)) }

// Points is a score, or a side's total in a party.
func Points(n int) string { return plural("{0} point", "{0} points", n) }

// Percent is a share out of 100.
func Percent(percent int) string { return fill("{0}%", Count(percent)) }

// Plus is a gain.
func Plus(n int) string { return fill("+{0}", Count(n)) }

// Sum is a number as the Sums twist spells it.
func Sum(first, second game.Number) string { return fill("{0}+{1}", Count(first), Count(second)) }

// AppendBonus is the points that a long chain was worth.
func AppendBonus(text []byte, points int) []byte { return appendAround(text, "+{0}", points) }

// Count is a whole number in digits.
func Count[N ~int | ~int64](n N) string {
	var digits [20]byte
	return remember("{0}", string(AppendCount(digits[:0], n)))
}
