package words

import "numberhunt/game"

// callTemplates take a call's operands, in order.
var callTemplates = [...]Text{
	game.NoCall:             "",
	game.CallExactly:        "{0}",
	game.CallEverything:     "Everything!",
	game.CallOver:           "Over {0}",
	game.CallUnder:          "Under {0}",
	game.CallBetween:        "{0} to {1}",
	game.CallHasDigit:       "Has a {0}",
	game.CallEndsIn:         "Ends in {0}",
	game.CallEndsInEither:   "Ends in {0} or {1}",
	game.CallEven:           "Even numbers",
	game.CallEvenUnder:      "Even, under {0}",
	game.CallEvenOver:       "Even, over {0}",
	game.CallOdd:            "Odd numbers",
	game.CallOddUnder:       "Odd, under {0}",
	game.CallOddOver:        "Odd, over {0}",
	game.CallMultiples:      "Multiples of {0}",
	game.CallPrimes:         "Primes",
	game.CallFactors:        "Factors of {0}",
	game.CallDigitSumUnder:  "Digit sum under {0}",
	game.CallDigitSumOver:   "Digit sum over {0}",
	game.CallDigitSumEither: "Digit sum {0} or {1}",
}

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
