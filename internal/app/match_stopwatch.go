package app

import (
	"strconv"

	"numberhunt/game"
	"numberhunt/render/draw"
)

// drawStopwatch takes the second panel of someone who plays alone.
func (m *match) drawStopwatch() {
	p, panel := &m.ui, m.arena.panelRect(1)
	var text [24]byte
	decimals := 1
	if m.isOver() {
		decimals = 3
	}
	p.Label(strip(panel, 136, 30), "Seconds", 24, p.Quiet, draw.AlignCenter)
	p.Counter(strip(panel, 222, 70), string(appendTime(text[:0], m.rules.Now(), decimals)), 66, p.Tile)
	if m.best.Splits == nil {
		if !m.watching {
			p.Paragraph(strip(panel, 340, 0).Grow(-8), "Set a time, and the next run races against it.", 18, p.Quiet, draw.AlignCenter)
		}
		return
	}
	sign, verdict, color, behind := "+", "BEHIND", p.Alert, m.behindBest()
	if behind <= 0 {
		sign, verdict, color = "−", "AHEAD", p.Seats[1].Bright
	}
	if behind != 0 {
		p.Counter(strip(panel, 356, 50), string(appendTime(append(text[:0], sign...), max(behind, -behind), 1)), 48, color)
		p.Label(strip(panel, 398, 20), verdict, 16, color, draw.AlignCenter)
	}
	p.Label(strip(panel, 500, 20), "TIME TO BEAT", 15, p.Quiet, draw.AlignCenter)
	p.Counter(strip(panel, 536, 40), string(appendSeconds(text[:0], m.best.Time(), 3)), 32, p.Tile)
	p.Label(strip(panel, 572, 20), savedName(m.best.Holder), 17, p.Quiet, draw.AlignCenter)
}

// behindBest is the gap at the last cell claimed. It grows once the next is overdue.
func (m *match) behindBest() (behind game.Millis) {
	claimed, splits := m.rules.Player(0).Score, m.best.Splits
	if claimed > 0 {
		behind = m.history[len(m.history)-1].at - splits[claimed-1]
	}
	if claimed < len(splits) {
		behind = max(behind, m.rules.Now()-splits[claimed])
	}
	return behind
}

func appendTime(text []byte, t game.Millis, decimals int) []byte {
	return strconv.AppendFloat(text, float64(t)/1000, 'f', decimals, 64)
}

func appendSeconds(text []byte, t game.Millis, decimals int) []byte {
	return append(appendTime(text, t, decimals), " s"...)
}

// seconds is a finished time, to the millisecond.
func seconds(t game.Millis) string { return string(appendSeconds(nil, t, 3)) }
