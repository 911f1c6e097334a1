package challenge

import (
	"hash/crc32"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/internal/play"
)

// Every release keeps these, so that it can tell a newer code from a damaged one. docs/files.md has the layout.
const (
	prefix      = "NH4U"
	length      = 48
	checkDigits = 7
	// alphabet is Crockford's base 32. It has no U, so the prefix cannot turn up inside a code.
	alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

const (
	format       = 1
	digitBits    = 5
	seedDigits   = 13
	resultDigits = 5
	shareDigits  = 2
	wholeShare   = 1<<(shareDigits*digitBits) - 1
	largestTotal = 1<<(resultDigits*digitBits) - 1 // over nine hours
)

// A code holds a place in each of these lists, so they may only grow at the end.
var (
	kinds = []kind{
		{game.RushMode, false}, {game.RushMode, true}, {game.RaceMode, false}, {game.SprintMode, false}, {game.SprintMode, true},
	}
	twists  = []game.Twist{game.NoTwist, game.Tilted, game.LookAlikes, game.Sums, game.Reshuffle, game.AnyTwist, game.LightsOut}
	layouts = []layout{
		{calls: game.Easy}, {calls: game.Mixed}, {calls: game.Maths},
		{calls: game.Easy, numbers: 50}, {calls: game.Mixed, numbers: 50}, {calls: game.Maths, numbers: 50},
		{calls: game.Easy, numbers: 20}, {calls: game.Mixed, numbers: 20}, {calls: game.Maths, numbers: 20},
		table(3, false), table(4, false), table(5, false), table(6, false), table(7, false), table(8, false), table(9, false), table(10, false),
		table(3, true), table(4, true), table(5, true), table(6, true), table(7, true), table(8, true), table(9, true), table(10, true),
	}
)

type kind struct {
	mode    game.Mode
	isDaily bool
}

type layout struct {
	calls   game.CallSet
	numbers game.Number
	table   game.Table
}

func table(side int, reverse bool) layout {
	return layout{table: game.Table{Side: side, Reverse: reverse}}
}

// Code is the word to send. The result is exact, and each checkpoint is within a thousandth of it.
func (c Challenge) Code() string {
	config, total := c.Config, min(c.Summary[play.Checkpoints-1], largestTotal)
	var body []byte
	for _, digit := range [...]int{
		format, int(config.Rules), slices.Index(kinds, kind{config.Mode, c.IsDaily}),
		slices.Index(layouts, layout{config.Calls, config.Numbers, config.Table}), slices.Index(twists, config.Twist),
	} {
		body = appendDigits(body, uint64(digit), 1)
	}
	body = appendDigits(body, uint64(config.Seed), seedDigits)
	body = appendDigits(body, uint64(total), resultDigits)
	for _, figure := range c.Summary[:play.Checkpoints-1] {
		body = appendDigits(body, uint64(scale(min(figure, total), wholeShare, total)), shareDigits)
	}
	return sealed(string(body))
}

func sealed(body string) string {
	return string(appendDigits([]byte(prefix+body), uint64(crc32.ChecksumIEEE([]byte(body))), checkDigits))
}

// scale is n times a fraction, to the nearest whole number.
func scale(n, numerator, denominator int) int {
	return int((int64(n)*int64(numerator) + int64(denominator/2)) / int64(max(denominator, 1)))
}

func appendDigits(text []byte, n uint64, digits int) []byte {
	for place := digits - 1; place >= 0; place-- {
		text = append(text, alphabet[n>>(place*digitBits)%uint64(len(alphabet))])
	}
	return text
}

// digits is what is left to read of a code.
type digits string

func (d *digits) take(count int) (n uint64) {
	for _, digit := range []byte((*d)[:count]) {
		n = n<<digitBits | uint64(strings.IndexByte(alphabet, digit))
	}
	*d = (*d)[count:]
	return n
}

// pick reads a place in a list, and notes one that is past its end.
func pick[T kind | layout | game.Twist](d *digits, list []T, isKnown *bool) (row T) {
	if place := d.take(1); place < uint64(len(list)) {
		return list[place]
	}
	*isKnown = false
	return row
}

// lookAlikes mends the letters that someone who types a code takes a digit for.
var lookAlikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// checked is the body of a code, if the capitals that follow a prefix begin with one that is whole.
func checked(text string) (body digits, ok bool) {
	if len(text) < length-len(prefix) {
		return "", false
	}
	text = lookAlikes.Replace(text[:length-len(prefix)])
	start := text[:len(text)-checkDigits]
	return digits(start), strings.Trim(start, alphabet) == "" && sealed(start) == prefix+text
}

func decode(body digits) (c Challenge, err error) {
	isKnown := body.take(1) == format
	rules := game.Version(body.take(1))
	kind, layout, twist := pick(&body, kinds, &isKnown), pick(&body, layouts, &isKnown), pick(&body, twists, &isKnown)
	if !isKnown || rules > game.RulesVersion {
		return Challenge{}, ErrNewer
	}
	c.IsDaily, c.Config = kind.isDaily, game.Config{
		Rules: rules, Mode: kind.mode, Calls: layout.calls, Numbers: layout.numbers, Table: layout.table, Twist: twist,
		Seed: game.Seed(body.take(seedDigits)), Seats: 1, RoundsToWin: 1,
	}
	total := int(body.take(resultDigits))
	for i := range play.Checkpoints - 1 {
		c.Summary[i] = scale(int(body.take(shareDigits)), total, wholeShare)
	}
	c.Summary[play.Checkpoints-1] = total
	if _, isDate := c.date(); c.Config != c.Config.Settled() || c.IsDaily && !isDate || !slices.IsSorted(c.Summary[:]) {
		return Challenge{}, ErrDamaged
	}
	return c, nil
}
