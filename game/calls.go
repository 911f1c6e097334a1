package game

import (
	"fmt"
	"math/big"
)

// CallSet is how much arithmetic the calls ask for. Each set includes the ones before it.
type CallSet int

// The call sets.
const (
	Easy  CallSet = iota // ranges and digits
	Mixed                // adds odd, even and multiples
	Maths                // adds primes, factors and digit sums
)

// CallSetNames are the sets' names in files, in order.
func CallSetNames() []string { return []string{"easy", "mixed", "maths"} }

// Call names the right cells.
type Call struct {
	Text  string
	Cells CellSet // the cells that were open and fitted when it was made
	Since Millis
}

// A numberSet holds numbers where a CellSet holds cells, so a wording meets a board in one AND.
type numberSet = CellSet

// A wording is a call before it meets a board.
type wording struct {
	text string
	fits numberSet
}

// A family groups wordings that read alike. The caller draws a family first,
// or the many ranges would crowd out the one "Primes".
type family struct {
	set      CallSet
	wordings []wording
}

var families = []family{
	{Easy, overAndUnder()},
	{Easy, roundRanges()},
	{Easy, digits()},
	{Easy, endings()},
	{Mixed, parities()},
	{Mixed, multiples()},
	{Maths, primes()},
	{Maths, factors()},
	{Maths, digitSums()},
}

func word(text string, fits func(Number) bool) wording {
	w := wording{text: text}
	for n := Number(1); n <= Cells; n++ {
		if fits(n) {
			w.fits.add(Cell(n))
		}
	}
	return w
}

func between(low, high Number) wording {
	return word(fmt.Sprintf("%d to %d", low, high), func(n Number) bool { return n >= low && n <= high })
}

func overAndUnder() (all []wording) {
	for limit := Number(10); limit <= 90; limit += 5 {
		all = append(all,
			word(fmt.Sprintf("Over %d", limit), func(n Number) bool { return n > limit }),
			word(fmt.Sprintf("Under %d", limit), func(n Number) bool { return n < limit }))
	}
	return all
}

func roundRanges() (all []wording) {
	for low := Number(10); low <= 80; low += 5 {
		for high := low + 10; high <= min(low+45, 90); high += 5 {
			all = append(all, between(low, high))
		}
	}
	return all
}

func digits() (all []wording) {
	for digit := Number(1); digit <= 9; digit++ {
		article := "a"
		if digit == 8 {
			article = "an"
		}
		all = append(all, word(fmt.Sprintf("Has %s %d", article, digit),
			func(n Number) bool { return n%10 == digit || n/10 == digit }))
	}
	return all
}

func endings() (all []wording) {
	for a := range Number(10) {
		all = append(all, word(fmt.Sprintf("Ends in %d", a), func(n Number) bool { return n%10 == a }))
		for b := a + 1; b < 10; b++ {
			all = append(all, word(fmt.Sprintf("Ends in %d or %d", a, b),
				func(n Number) bool { return n%10 == a || n%10 == b }))
		}
	}
	return all
}

// Half a fresh board is odd, which is too broad a call, so parity also comes in halves.
func parities() (all []wording) {
	for remainder, name := range []string{"Even", "Odd"} {
		matches := func(n Number) bool { return int(n)%2 == remainder }
		all = append(all,
			word(name+" numbers", matches),
			word(name+", under 50", func(n Number) bool { return matches(n) && n < 50 }),
			word(name+", over 50", func(n Number) bool { return matches(n) && n > 50 }))
	}
	return all
}

func multiples() (all []wording) {
	for step := Number(3); step <= 9; step++ {
		all = append(all, word(fmt.Sprintf("Multiples of %d", step), func(n Number) bool { return n%step == 0 }))
	}
	return all
}

func primes() []wording {
	// ProbablyPrime is exact below 2⁶⁴.
	return []wording{word("Primes", func(n Number) bool { return big.NewInt(int64(n)).ProbablyPrime(0) })}
}

// Only products with many factors can fit a fifth of a board.
func factors() (all []wording) {
	for _, product := range []Number{48, 60, 72, 90, 96, 120, 180, 240, 360, 720} {
		all = append(all, word(fmt.Sprintf("Factors of %d", product), func(n Number) bool { return product%n == 0 }))
	}
	return all
}

func digitSums() (all []wording) {
	sum := func(n Number) Number { return n/10 + n%10 }
	for total := Number(5); total <= 13; total++ {
		all = append(all,
			word(fmt.Sprintf("Digit sum under %d", total), func(n Number) bool { return sum(n) < total }),
			word(fmt.Sprintf("Digit sum over %d", total), func(n Number) bool { return sum(n) > total }),
			word(fmt.Sprintf("Digit sum %d or %d", total, total+1),
				func(n Number) bool { return sum(n) == total || sum(n) == total+1 }))
	}
	return all
}
