package ui

import (
	"cmp"
	"math"
	"slices"

	"numberhunt/input"
	"numberhunt/render/draw"
)

// A Focus is where a player is on a screen. Most screens have one for everybody; the lobby has one for each device.
// The zero Focus goes to the first control.
type Focus struct {
	ID
	// MayGo keeps a direction, or the input.Next of a one-button player, off some controls. It may be nil.
	MayGo func(from, to Control, by input.Verb) bool

	lean int       // -1 or 1 while it is on one end of a control that goes both ways
	rect draw.Rect // of its control, when that was last declared
}

// FocusOn returns a focus that starts on a control.
func FocusOn(name Name) Focus { return Focus{ID: ID{Name: name}} }

// Set moves the focus to a control that is on no card.
func (f *Focus) Set(name Name) { f.MoveTo(ID{Name: name}) }

// MoveTo moves the focus to any control.
func (f *Focus) MoveTo(id ID) { f.land(Control{ID: id}) }

func (f *Focus) land(c Control) { f.ID, f.rect, f.lean = c.ID, c.Rect, 0 }

// Rect is where its control stands.
func (f *Focus) Rect() draw.Rect { return f.rect }

func (f *Focus) mayGo(from, to Control, by input.Verb) bool {
	return to.ID != from.ID && !to.PointerOnly && (f.MayGo == nil || f.MayGo(from, to, by))
}

// recover takes a focus whose control has gone to the one that has taken its place, or else to the first.
func (f *Focus) recover(all Controls) (moved bool) {
	if _, isThere := all.Find(f.ID); isThere || len(all) == 0 {
		return false
	}
	f.land(all[max(slices.IndexFunc(all, func(c Control) bool { return c.Rect == f.rect }), 0)])
	return true
}

// steer goes to the nearest control in a direction, or else to the furthest the other way.
// Left and Right keep to a line, except to cross between cards, which Up and Down never do.
func (f *Focus) steer(all Controls, from Control, direction input.Verb) {
	const lineCost, crossingCost, wrapCost = 1e4, 8, 1e9
	right, down := direction.Step()
	least := math.Inf(1)
	for _, to := range all {
		across, below := float64(to.Rect.Center().X-from.Rect.Center().X), float64(to.Line-from.Line)
		crosses := from.Card != "" && to.Card != "" && to.Card != from.Card
		ahead := across*float64(right) + below*float64(down)
		cost, isOpen := lineCost*ahead+math.Abs(across), !crosses
		if right != 0 {
			cost, isOpen = ahead+crossingCost*math.Abs(below), crosses || below == 0
		}
		if ahead < 0 {
			cost += wrapCost
		}
		isBetter := cost < least || cost == least && direction == input.Up
		if isOpen && ahead != 0 && isBetter && f.mayGo(from, to, direction) {
			f.land(to)
			least = cost
		}
	}
}

// step goes to a one-button player's next stop, in the order of declaration.
func (f *Focus) step(all Controls, from Control) {
	if from.Role.goesBothWays() && f.lean < 1 {
		f.lean = -cmp.Or(f.lean, 1) // from the middle to less, and from less to more
		return
	}
	at := slices.IndexFunc(all, func(c Control) bool { return c.ID == from.ID })
	for i := range all {
		if to := all[(at+1+i)%len(all)]; f.mayGo(from, to, input.Next) {
			f.land(to)
			if to.Role.goesBothWays() {
				f.lean = -1
			}
			return
		}
	}
}
