package words

import "numberhunt/game"

// A call says which numbers are right. Keep its bounds exactly. Over 14 letters it shrinks, so "< {0}" and "> {0}" are allowed.
var callTemplates = [...]Text{
	game.NoCall:             "",
	game.CallExactly:        "{0}",
	game.CallEverything:     "Everything!",          // Any number is right. It must not read as "it is over".
	game.CallOver:           "Over {0}",             // {0} itself is not right.
	game.CallUnder:          "Under {0}",            // {0} itself is not right.
	game.CallBetween:        "{0} to {1}",           // Both {0} and {1} are right.
	game.CallHasDigit:       "Has a {0}",            // {0} is a digit, in any place: 7, 17 and 72 have a 7.
	game.CallEndsIn:         "Ends in {0}",          // {0} is the last digit.
	game.CallEndsInEither:   "Ends in {0} or {1}",   // The last digit is either of them.
	game.CallEven:           "Even numbers",         // 2, 4, 6 and so on.
	game.CallEvenUnder:      "Even, under {0}",      // Both must hold. {0} itself is not right.
	game.CallEvenOver:       "Even, over {0}",       // Both must hold. {0} itself is not right.
	game.CallOdd:            "Odd numbers",          // 1, 3, 5 and so on.
	game.CallOddUnder:       "Odd, under {0}",       // Both must hold. {0} itself is not right.
	game.CallOddOver:        "Odd, over {0}",        // Both must hold. {0} itself is not right.
	game.CallMultiples:      "Multiples of {0}",     // {0} itself is right.
	game.CallPrimes:         "Primes",               // 1 is not one. It must not read as "simple" or "first".
	game.CallFactors:        "Factors of {0}",       // Every divisor, with 1 and {0} itself, and not only the prime ones.
	game.CallDigitSumUnder:  "Digit sum under {0}",  // The digits are added once: 47 gives 11. A sum of {0} is not right.
	game.CallDigitSumOver:   "Digit sum over {0}",   // The digits are added once: 47 gives 11. A sum of {0} is not right.
	game.CallDigitSumEither: "Digit sum {0} or {1}", // The digits, added once, give either of them.
}

// The same as "Has a {0}", for the digit 8.
const callHasAnEight Text = "Has an {0}"

// Call is what players are asked to find.
func Call(call game.Call) string {
	template := callTemplates[call.Kind]
	if call.Kind == game.CallHasDigit && call.Operands[0] == 8 {
		template = callHasAnEight
	}
	return fill(template, call.Operands[0].Text(), call.Operands[1].Text())
}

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
