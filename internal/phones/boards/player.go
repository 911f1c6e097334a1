package boards

import (
	"numberhunt/game"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
)

// draftPlayer is the seat's own panel.
func (f *Follower) draftPlayer(seat game.Seat) {
	d, player := &f.draft, f.rules.Player(seat)
	d.Score, d.Place, d.Tier, d.Hold = f.screen.ShownScore(seat), f.place(seat), player.Streak.Tier(), f.hold(seat)
	d.RoundsWon, d.RoundsToWin = player.RoundsWon, f.rules.RoundsToWin()
	if !f.match.HasRivals() {
		d.Score = f.rules.SideScore(seat)
	}
	if config := f.rules.Config(); config.IsExpedition() {
		d.Goal = words.OutOfGoal(config.Expedition.Goal)
	}
	d.Face = art.Face(f.face(seat))
	switch {
	case d.Hold == view.Frozen:
		d.Stamp, d.Timer = words.FrozenBy(f.name(player.FrozenBy)), f.timer(player.FrozenUntil-f.rules.Now(), game.FreezeTime)
	case d.Hold == view.Locked:
		d.Stamp, d.Timer = words.Locked.String(), f.timer(f.rules.LockoutLeft(seat))
		if d.Timer.Whole > f.rules.Config().Lockout(seat) {
			d.Stamp = words.LookFirst.String()
		}
	case player.Streak > 0:
		d.Stamp, d.Timer = words.TierAndStreak(words.Tier(d.Tier), int(player.Streak)), f.timer(f.rules.StreakLeft(seat))
	}
}

func (f *Follower) hold(seat game.Seat) view.Hold {
	switch locked, _ := f.rules.LockoutLeft(seat); {
	case f.match.IsOver():
	case f.rules.IsFrozen(seat):
		return view.Frozen
	case locked > 0:
		return view.Locked
	}
	return ""
}

// place is the side's. It is empty while there is nobody to beat, or everyone is level.
func (f *Follower) place(seat game.Seat) string {
	var ahead, level game.Seat
	for side := range f.rules.Sides() {
		switch lead := f.rules.SideScore(side) - f.rules.SideScore(seat); {
		case lead > 0:
			ahead++
		case lead == 0:
			level++
		}
	}
	if level == f.rules.Sides() {
		return ""
	}
	return words.Place(int(ahead))
}

// face has each feeling whole or not at all, so that there are few pictures of it.
func (f *Follower) face(seat game.Seat) figures.Face {
	face := f.screen.UI.FaceOf(seat, f.match.Players[seat])
	face.Crowned = f.rules.AreAllies(seat, f.match.Lead().Side)
	switch blaze := f.screen.Effects.Figures().Blazes[f.draft.Tier]; {
	case f.draft.Won:
		face.Cheer = 1
	case f.match.IsOver() && len(f.match.Firsts()) > 0, f.draft.Hold == view.Frozen, f.wasRobbed(seat):
		face.Sulk = 1
	case f.draft.Hold == view.Locked:
		face.Wince = 1
	default:
		face.Grin, face.Fired = blaze.Grin, blaze.Fired
	}
	return face
}

func (f *Follower) wasRobbed(seat game.Seat) bool {
	for i := range f.news {
		if news := &f.news[i]; news.Power == game.Magnet && news.Targets.Has(seat) && f.rules.Now()-news.At < newsTime {
			return true
		}
	}
	return false
}
