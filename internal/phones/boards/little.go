package boards

import (
	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
)

func (f *Follower) isLittle() bool { return f.rules.Config().Mode == game.LittleMode }

// draftForChild takes every clock off a drafted board, and says whose turn it is. Tiles answer out of turn too.
func (f *Follower) draftForChild(seat game.Seat) {
	d, finder := &f.draft, f.rules.Finder()
	d.Clock, d.Timer, d.Stamp = "", view.Timer{}, ""
	d.IsForChild, d.IsOpen = true, f.match.Stage() == play.Playing
	d.Shares = append(d.Shares[:0], view.Share{Seat: seat, Points: d.Score}, view.Share{Seat: game.Nobody, Points: game.LittleFinds - d.Score})
	if f.match.Stage() == play.Counting {
		d.Call = words.LittleReady.String()
	}
	if !d.IsOpen {
		return
	}
	d.Caption, d.Call, d.CallPicture = "", words.LittleCall(f.rules.Call()), f.callPicture()
	switch colors := &f.screen.UI.Seats; {
	case finder == seat:
		d.Ribbon = ribbonOf(words.LittleYourTurn.String(), colors[seat].Bright)
	case finder != game.Nobody:
		d.Ribbon = ribbonOf(words.LittleTurnOf(f.name(finder)), colors[finder].Bright)
	case !f.match.IsSolo():
		d.Ribbon = ribbonOf(words.LittleAnyone.String(), f.screen.UI.Tile)
	}
}
