package results

import (
	"numberhunt/game"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

func statCard(seat game.Seat) draw.Rect {
	return draw.Rect{X: 76 + 912*float32(seat), Y: 176, W: 216, H: 346}
}

// drawStats shows a share of each figure, as they count up.
func (r *results) drawStats(seat game.Seat, shown float32) {
	p, m, card := r.UI, r.match, statCard(seat)
	if seat == m.Winner() {
		p.Outline(card, cardRadius, 4, p.Seats[seat].Bright)
	}
	r.UI.Badge(seat, draw.Vec{X: card.X + 34, Y: card.Y + 42}, 18)
	p.Label(draw.Rect{X: card.X + 60, Y: card.Y + 26, W: 144, H: 32}, m.Names[seat], 24, p.Seats[seat].Bright, draw.AlignLeft)

	player, count := m.Rules.Player(seat), func(n int) int { return int(float32(n) * shown) }
	stat := func(row float32, figure []byte, caption string) {
		y := card.Y + 104 + 78*row
		p.Counter(ui.Strip(card, y, 40), string(figure), 42, p.Tile)
		p.Label(ui.Strip(card, y+33, 20), caption, 14, p.Quiet, draw.AlignCenter)
	}
	var text [24]byte
	good, caption := r.view.Tally(seat)
	stat(0, words.AppendCount(text[:0], count(good)), caption)
	stat(1, words.AppendStreak(text[:0], game.Streak(count(int(player.BestStreak)))), words.BestStreak)
	if presses := good + player.Misses; presses > 0 {
		stat(2, words.AppendPercent(text[:0], count(100*good/presses)), words.Accuracy)
	} else {
		stat(2, append(text[:0], words.NoFigure...), words.Accuracy)
	}
	p.Label(ui.Strip(card, card.Y+324, 18), words.Handicaps(m.Rules.Config(), seat), 13, p.Quiet, draw.AlignCenter)
}
