package game

// Perk changes what tiles are worth, or how they are taken, for the rest of an Expedition.
type Perk int

// The perks. Each is one row of the table below. Their values are a promise, so a new one goes last.
const (
	Corners     Perk = iota // chains also cross corners
	Snowball                // each further tile of a chain is worth 1 more, up to 3 more
	LuckySevens             // numbers with a 7 are worth 4 more
	Coastline               // tiles on the edge are worth 2 more
	Demolition              // each call tops the board up with three bombs
	Evens                   // even numbers are worth 2 more
	QuickDraw               // a player's first tap of each call counts three times
	Furnace                 // each tier of heat adds 2 to a tile, and not 1
	LongFuse                // a streak lasts longer
	Finale                  // the last ten seconds count four times, and not twice
	Twins                   // 11, 22 and so on count five times
	Bullseye                // the nine middle tiles count four times
	Treasure                // each call tops the board up with four tiles that are worth 12 more
	LoneWolf                // a tap that takes only one tile counts three times
	Jackpot                 // a tap that takes five tiles or more counts twice
	Gunpowder               // one more bomb, and what bombs take counts three times
	Kindling                // each tile adds 2 to the streak
	Ladder                  // a tap on a higher number than the player's last counts twice
)

var perkRows = [...]perkRow{
	Corners:     {name: "corners", pays: when((*takenTile).crossedCorner)},
	Snowball:    {name: "snowball", plus: 1, pays: func(t *takenTile) int { return min(t.chain.Place, 3) }},
	LuckySevens: {name: "lucky_sevens", plus: 4, marked: true, pays: when(func(t *takenTile) bool { return t.number/10 == 7 || t.number%10 == 7 })},
	Coastline:   {name: "coastline", plus: 2, marked: true, pays: when(func(t *takenTile) bool { return t.grid.around(t.cell, 1).Len() < 9 })},
	Demolition:  {name: "demolition", bombs: 3, pays: when(func(t *takenTile) bool { return t.blasted })},
	Evens:       {name: "evens", plus: 2, marked: true, pays: when(func(t *takenTile) bool { return t.number%2 == 0 })},
	QuickDraw:   {name: "quick_draw", times: 3, pays: when(func(t *takenTile) bool { return t.tap.call != t.before.call })},
	Furnace:     {name: "furnace", plus: 1, pays: func(t *takenTile) int { return int(t.tier) }},
	LongFuse:    {name: "long_fuse", pays: when(func(t *takenTile) bool { return t.tap.isLate && t.chain.Place == 0 })},
	Finale:      {name: "finale", times: 2, pays: when(func(t *takenTile) bool { return t.doubled })},
	Twins:       {name: "twins", times: 5, marked: true, pays: when(func(t *takenTile) bool { return t.number%11 == 0 })},
	Bullseye:    {name: "bullseye", times: 4, marked: true, pays: when(func(t *takenTile) bool { return t.grid.around(t.grid.Cells()/2, 1).Has(t.cell) })},
	Treasure:    {name: "treasure", plus: 12, marked: true, pays: when(func(t *takenTile) bool { return t.golden })},
	LoneWolf:    {name: "lone_wolf", times: 3, pays: when(func(t *takenTile) bool { return t.chain.Length == 1 })},
	Jackpot:     {name: "jackpot", times: 2, pays: when(func(t *takenTile) bool { return t.chain.Length >= 5 })},
	Gunpowder:   {name: "gunpowder", times: 3, bombs: 1, pays: when(func(t *takenTile) bool { return t.blasted })},
	Kindling:    {name: "kindling", pays: when(func(t *takenTile) bool { return t.tier < TopTier && t.chain.Place == 0 })},
	Ladder:      {name: "ladder", times: 2, pays: when(func(t *takenTile) bool { return t.before.number > 0 && t.tap.number > t.before.number })},
}

const (
	longFuse  Millis = 800
	treasures int    = 4
)

type perkRow struct {
	name string
	// pays counts how often a tile earns the perk. Each time adds plus, and the sum of all perks is then multiplied by times.
	// A perk with neither works elsewhere in the rules, and pays only to show that it did.
	pays        func(*takenTile) int
	plus, times int
	marked      bool // it goes by the tile alone, so the board can show it beforehand
	bombs       int
}

func when(holds func(*takenTile) bool) func(*takenTile) int {
	return func(t *takenTile) int {
		if holds(t) {
			return 1
		}
		return 0
	}
}

// Perks lists every perk.
func Perks() []Perk {
	all := make([]Perk, len(perkRows))
	for i := range all {
		all[i] = Perk(i)
	}
	return all
}

// PerkNamed finds the perk whose String is name.
func PerkNamed(name string) (_ Perk, found bool) {
	for perk, row := range perkRows {
		if row.name == name {
			return Perk(perk), true
		}
	}
	return 0, false
}

// String is the perk's name in files.
func (p Perk) String() string { return perkRows[p].name }

// PerkSet is a set of perks. It is a plain value, so configs and events can carry one.
type PerkSet struct{ bits uint64 }

// Has reports whether the perk is in the set.
func (s PerkSet) Has(perk Perk) bool { return s.bits>>perk&1 == 1 }

// With is the set and one more perk.
func (s PerkSet) With(perk Perk) PerkSet { return PerkSet{s.bits | 1<<perk} }

// All ranges over the set in order.
func (s PerkSet) All(yield func(Perk) bool) {
	for perk := range Perk(len(perkRows)) {
		if s.Has(perk) && !yield(perk) {
			return
		}
	}
}
