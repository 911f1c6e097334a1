package game

import (
	"fmt"
	"math/big"
)

// Call names the right cells.
type Call struct {
	// Text is in English. Replays and the event log know a call by it.
	Text  string
	Cells CellSet // the cells that were open and fitted when it was made
	Since Millis
	// Kind and Operands say the same as Text, for wording it in another way.
	Kind     CallKind
	Operands [2]Number
}

// CallKind is what a call asks for, apart from its numbers.
type CallKind int

// The kinds of Call. In the examples, the numbers are the operands, in order.
const (
	NoCall             CallKind = iota
	CallExactly                 // 47
	CallEverything              // Everything!
	CallOver                    // Over 75
	CallUnder                   // Under 30
	CallBetween                 // 20 to 45
	CallHasDigit                // Has a 7
	CallEndsIn                  // Ends in 4
	CallEndsInEither            // Ends in 4 or 6
	CallEven                    // Even numbers
	CallEvenUnder               // Even, under 50
	CallEvenOver                // Even, over 50
	CallOdd                     // Odd numbers
	CallOddUnder                // Odd, under 50
	CallOddOver                 // Odd, over 50
	CallMultiples               // Multiples of 3
	CallPrimes                  // Primes
	CallFactors                 // Factors of 180
	CallDigitSumUnder           // Digit sum under 7
	CallDigitSumOver            // Digit sum over 11
	CallDigitSumEither          // Digit sum 9 or 10
)

// meanings say, for each kind that describes numbers, how it reads and whether n fits it with operands a and b.
var meanings = [...]struct {
	english string
	fits    func(n, a, b Number) bool
}{
	CallOver:           {"Over %d", func(n, a, _ Number) bool { return n > a }},
	CallUnder:          {"Under %d", func(n, a, _ Number) bool { return n < a }},
	CallBetween:        {"%d to %d", func(n, a, b Number) bool { return n >= a && n <= b }},
	CallHasDigit:       {"Has a %d", func(n, a, _ Number) bool { return n%10 == a || n/10 == a }},
	CallEndsIn:         {"Ends in %d", func(n, a, _ Number) bool { return n%10 == a }},
	CallEndsInEither:   {"Ends in %d or %d", func(n, a, b Number) bool { return n%10 == a || n%10 == b }},
	CallEven:           {"Even numbers", func(n, _, _ Number) bool { return n%2 == 0 }},
	CallEvenUnder:      {"Even, under %d", func(n, a, _ Number) bool { return n%2 == 0 && n < a }},
	CallEvenOver:       {"Even, over %d", func(n, a, _ Number) bool { return n%2 == 0 && n > a }},
	CallOdd:            {"Odd numbers", func(n, _, _ Number) bool { return n%2 == 1 }},
	CallOddUnder:       {"Odd, under %d", func(n, a, _ Number) bool { return n%2 == 1 && n < a }},
	CallOddOver:        {"Odd, over %d", func(n, a, _ Number) bool { return n%2 == 1 && n > a }},
	CallMultiples:      {"Multiples of %d", func(n, a, _ Number) bool { return n%a == 0 }},
	CallPrimes:         {"Primes", func(n, _, _ Number) bool { return n.isPrime() }},
	CallFactors:        {"Factors of %d", func(n, a, _ Number) bool { return a%n == 0 }},
	CallDigitSumUnder:  {"Digit sum under %d", func(n, a, _ Number) bool { return n.digitSum() < a }},
	CallDigitSumOver:   {"Digit sum over %d", func(n, a, _ Number) bool { return n.digitSum() > a }},
	CallDigitSumEither: {"Digit sum %d or %d", func(n, a, b Number) bool { return n.digitSum() == a || n.digitSum() == b }},
}

func (n Number) digitSum() Number { return n/10 + n%10 }

// ProbablyPrime is exact below 2⁶⁴.
func (n Number) isPrime() bool { return big.NewInt(int64(n)).ProbablyPrime(0) }

// A numberSet holds numbers where a CellSet holds cells, so a wording meets a board in one AND.
type numberSet = CellSet

// A wording is a call before it meets a board.
type wording struct {
	call Call // with no cells yet
	fits numberSet
}

func word(kind CallKind, operands ...Number) wording {
	w, meaning := wording{call: Call{Kind: kind}}, meanings[kind]
	copy(w.call.Operands[:], operands)
	a, b := w.call.Operands[0], w.call.Operands[1]
	w.call.Text = fmt.Sprintf(meaning.english, []any{a, b}[:len(operands)]...)
	if kind == CallHasDigit && a == 8 {
		w.call.Text = "Has an 8"
	}
	for n := Number(1); n <= Cells; n++ {
		if meaning.fits(n, a, b) {
			w.fits.add(Cell(n))
		}
	}
	return w
}

func (b *board) callOf(w *wording) Call {
	call := w.call
	for cell := range Cell(Cells) {
		if b.open.Has(cell) && w.fits.Has(Cell(b.numbers[cell])) {
			call.Cells.add(cell)
		}
	}
	return call
}

func (b *board) callFor(cell Cell) Call {
	n := b.numbers[cell]
	return Call{Text: n.Text(), Cells: only(cell), Kind: CallExactly, Operands: [2]Number{n}}
}

func (b *board) callEverything() Call {
	return Call{Text: "Everything!", Cells: b.open, Kind: CallEverything}
}
