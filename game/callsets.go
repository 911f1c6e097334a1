package game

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

// A family groups wordings that read alike. The callSource draws a family first,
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
	{Maths, []wording{word(CallPrimes)}},
	{Maths, factors()},
	{Maths, digitSums()},
}

func overAndUnder() (all []wording) {
	for limit := Number(10); limit <= 90; limit += 5 {
		all = append(all, word(CallOver, limit), word(CallUnder, limit))
	}
	return all
}

func roundRanges() (all []wording) {
	for low := Number(10); low <= 80; low += 5 {
		for high := low + 10; high <= min(low+45, 90); high += 5 {
			all = append(all, word(CallBetween, low, high))
		}
	}
	return all
}

func digits() (all []wording) {
	for digit := Number(1); digit <= 9; digit++ {
		all = append(all, word(CallHasDigit, digit))
	}
	return all
}

func endings() (all []wording) {
	for a := range Number(10) {
		all = append(all, word(CallEndsIn, a))
		for b := a + 1; b < 10; b++ {
			all = append(all, word(CallEndsInEither, a, b))
		}
	}
	return all
}

// Half a fresh board is odd, which is too broad a call, so parity also comes in halves.
func parities() []wording {
	return []wording{
		word(CallEven), word(CallEvenUnder, 50), word(CallEvenOver, 50),
		word(CallOdd), word(CallOddUnder, 50), word(CallOddOver, 50),
	}
}

func multiples() (all []wording) {
	for step := Number(3); step <= 9; step++ {
		all = append(all, word(CallMultiples, step))
	}
	return all
}

// Only products with many factors can fit a fifth of a board.
func factors() (all []wording) {
	for _, product := range []Number{48, 60, 72, 90, 96, 120, 180, 240, 360, 720} {
		all = append(all, word(CallFactors, product))
	}
	return all
}

func digitSums() (all []wording) {
	for total := Number(5); total <= 13; total++ {
		all = append(all, word(CallDigitSumUnder, total), word(CallDigitSumOver, total), word(CallDigitSumEither, total, total+1))
	}
	return all
}
