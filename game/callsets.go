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

// operands are the numbers that the calls of one scale are worded with.
type operands struct {
	limits, widths span // of "over", "under" and ranges, in steps
	step           Number
	half           Number // splits the odd and the even numbers
	digitSums      span
	products       []Number // only those with many factors can fit a fifth of a board
}

type span struct{ least, most Number }

func familiesOf(o operands) []family {
	return []family{
		{Easy, o.overAndUnder()},
		{Easy, o.roundRanges()},
		{Easy, digits()},
		{Easy, endings()},
		{Mixed, o.parities()},
		{Mixed, multiples()},
		{Maths, []wording{word(CallPrimes)}},
		{Maths, o.factors()},
		{Maths, o.sumsOfDigits()},
	}
}

func (o operands) overAndUnder() (all []wording) {
	for limit := o.limits.least; limit <= o.limits.most; limit += o.step {
		all = append(all, word(CallOver, limit), word(CallUnder, limit))
	}
	return all
}

func (o operands) roundRanges() (all []wording) {
	for low := o.limits.least; low < o.limits.most; low += o.step {
		for high := low + o.widths.least; high <= min(low+o.widths.most, o.limits.most); high += o.step {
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
func (o operands) parities() []wording {
	return []wording{
		word(CallEven), word(CallEvenUnder, o.half), word(CallEvenOver, o.half),
		word(CallOdd), word(CallOddUnder, o.half), word(CallOddOver, o.half),
	}
}

func multiples() (all []wording) {
	for step := Number(3); step <= 9; step++ {
		all = append(all, word(CallMultiples, step))
	}
	return all
}

func (o operands) factors() (all []wording) {
	for _, product := range o.products {
		all = append(all, word(CallFactors, product))
	}
	return all
}

func (o operands) sumsOfDigits() (all []wording) {
	for total := o.digitSums.least; total <= o.digitSums.most; total++ {
		all = append(all, word(CallDigitSumUnder, total), word(CallDigitSumOver, total), word(CallDigitSumEither, total, total+1))
	}
	return all
}
