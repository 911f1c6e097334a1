package game

const expeditionTime Millis = 30_000

// Expedition makes a Rush for one side into one board of a run. It is shorter, and a tile is worth 1, its taker's Tier, and what the perks pay.
type Expedition struct {
	Goal  int // the points to reach; with none, the match is an ordinary one
	Perks PerkSet
}

// IsExpedition reports whether the match is a board of an Expedition.
func (c Config) IsExpedition() bool { return c.Expedition.Goal > 0 }

func (m *Match) hasPerk(perk Perk) bool { return m.config.Expedition.Perks.Has(perk) }

// Bonus is what perks add to a tile's points, and what they then multiply the sum by.
type Bonus struct{ Plus, Times int }

// NoBonus leaves a tile's points as they are.
var NoBonus = Bonus{Times: 1}

// Bonus is what the perks will pay for an open tile, whoever takes it and however. It says nothing of the call.
func (m *Match) Bonus(cell Cell) Bonus {
	bonus, _ := m.payPerks(m.asTaken(cell), true)
	return bonus
}

// IsTreasure reports whether an open tile is one of the golden ones that the perk Treasure lays.
func (m *Match) IsTreasure(cell Cell) bool { return m.board.golden.Has(cell) }

// A takenTile is all that a perk may go by.
type takenTile struct {
	grid   Grid
	cell   Cell
	number Number
	golden bool

	chain            Chain
	tier             Tier
	doubled, blasted bool
	tap, before      footprint // this tap, and the same player's last good one
}

// A footprint is what the perks remember of a good tap.
type footprint struct {
	number Number
	call   int  // counted from 1
	isLate bool // only LongFuse kept the streak alive for it
}

func (t *takenTile) crossedCorner() bool {
	from := t.chain.From
	return from != NoCell && !t.blasted && t.grid.Row(from) != t.grid.Row(t.cell) && t.grid.Column(from) != t.grid.Column(t.cell)
}

// asTaken uses the match's own room, so that scoring allocates nothing.
func (m *Match) asTaken(cell Cell) *takenTile {
	m.pricing = takenTile{grid: m.config.Grid(), cell: cell, number: m.board.numbers[cell], golden: m.board.golden.Has(cell)}
	return &m.pricing
}

func (m *Match) payPerks(t *takenTile, onlyMarked bool) (bonus Bonus, paid PerkSet) {
	bonus = NoBonus
	for perk := range m.config.Expedition.Perks.All {
		row := &perkRows[perk]
		if onlyMarked && !row.marked {
			continue
		}
		if count := row.pays(t); count > 0 {
			bonus, paid = Bonus{bonus.Plus + count*row.plus, bonus.Times * max(row.times, 1)}, paid.With(perk)
		}
	}
	return bonus, paid
}

// price fills in what a tap's next tile is worth, before it scores.
func (m *Match) price(mark *Event, tap *bid) {
	player := &m.players[tap.Seat]
	if mark.Chain.Place == 0 {
		tap.before, tap.firstMark = m.footprints[tap.Seat], len(m.events)
		tap.footprint = footprint{m.board.numbers[tap.Cell], m.callsMade, player.Streak > 0 && player.StreakEnds-m.now < longFuse}
		m.footprints[tap.Seat] = tap.footprint
	}
	t := m.asTaken(mark.Cell)
	t.chain, t.tier, t.doubled, t.blasted, t.tap, t.before = mark.Chain, player.Streak.Tier(), mark.Doubled, mark.Blasted, tap.footprint, tap.before
	bonus, paid := m.payPerks(t, false)
	mark.Worth, mark.Paid = (1+int(t.tier)+bonus.Plus)*bonus.Times*mark.Points(), paid
	m.board.golden.remove(mark.Cell)
	if mark.Chain.Place == 0 {
		mark.TapWorth = mark.Worth
	} else {
		m.events[tap.firstMark].TapWorth += mark.Worth
	}
}

// layTreasure tops the board up. Like a power, a treasure never sees the call.
func (m *Match) layTreasure() {
	for b := &m.board; m.hasPerk(Treasure) && b.golden.Len() < treasures; {
		plain := b.open.without(b.golden)
		b.golden.add(plain.nth(m.powers.IntN(plain.Len())))
	}
}

func (e Expedition) bombs() (count int) {
	for perk := range e.Perks.All {
		count += perkRows[perk].bombs
	}
	return count
}
