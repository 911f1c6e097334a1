package boards

import (
	"numberhunt/game"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/play"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

func (f *Follower) draftHeader(seat game.Seat) {
	d, mode := &f.draft, f.rules.Config().Mode
	switch {
	case f.rules.Config().TimeLimit() > 0:
		d.Clock = words.Clock(f.match.SecondsLeft())
	case !f.match.HasRivals():
		d.Clock = words.Clock(int(f.rules.Now() / 1000))
	}
	d.Ribbon = f.ribbon(seat)
	switch {
	case f.match.IsOver():
		f.draftVerdict(seat)
	case f.match.Stage() == play.Counting:
		d.Call, d.Sign.Big = words.Round(f.rules.Round()), words.Count(f.match.BeatsLeft())
		if twist := f.rules.Twist(); twist != game.NoTwist {
			d.Sign.Heading, d.Sign.Note = words.Twists[twist].Name.String(), words.Twists[twist].Note.String()
		}
	case f.isDuel():
		f.draftTurn(seat)
	case mode.UsesCalls():
		d.Call, d.CallPicture = words.Call(f.rules.Call()), f.callPicture()
	default:
		d.Caption, d.Call = words.NextCaption.String(), words.Call(f.rules.Call())
	}
}

func (f *Follower) draftVerdict(seat game.Seat) {
	d := &f.draft
	d.Call, d.Won = f.screen.Verdict(), f.match.CameFirst(seat)
	if f.match.Winner() == game.Nobody {
		d.Call = words.Draw.String()
	}
	if config := f.rules.Config(); config.IsExpedition() {
		d.Won = f.rules.SideScore(seat) >= config.Expedition.Goal
	}
	if f.isDuel() && !d.IsSheet {
		d.Ribbon = ribbonOf(words.NeverFound(words.Call(f.rules.Call())), f.screen.UI.Tile)
	}
}

func (f *Follower) draftTurn(seat game.Seat) {
	d, turn := &f.draft, f.rules.Turn()
	switch {
	case turn.Stage == game.Picking:
		d.Call, d.Sign.Heading = words.Picks(f.name(turn.Caller)), words.GetReadyToHunt.String()
	case turn.Stage == game.Stopped && seat == turn.Caller:
		d.Call, d.Sign.Big = words.YourTurnToHunt.String(), words.Stop.String()
	case turn.Stage == game.Stopped:
		d.Caption, d.Call = words.NowYouCall.String(), words.Found.String()
	case seat == turn.Caller:
		d.Call = words.MarkMarkMark.String()
	default:
		d.Caption, d.Call = words.FindCaption.String(), words.Call(f.rules.Call())
	}
	if marked := f.rules.Player(turn.Caller).Score; turn.Stage == game.Hunting && f.screen.Effects.Tension(float32(marked)/game.Squares) > 0 {
		d.Ribbon = ribbonOf(words.ToGo(game.Squares-marked), f.screen.UI.Seats[turn.Caller].Bright)
	}
}

type pictured struct {
	kind     game.CallKind
	operands [2]game.Number
	highest  game.Number
	theme    ui.Theme
	language words.Language
	forChild bool
}

var callPictures = art.Album[pictured]{}

func (f *Follower) callPicture() view.File {
	call, highest, theme := f.rules.Call(), f.rules.Config().Highest(), f.screen.UI.Theme
	key := pictured{call.Kind, call.Operands, highest, theme, words.Current(), f.isLittle()}
	return callPictures.Picture(key, hud.CallPictureSize.X, hud.CallPictureSize.Y, theme, func(p *ui.Painter, r draw.Rect) {
		if key.forChild {
			hud.DrawLittleCallPicture(p, r.Center(), call, highest)
			return
		}
		hud.DrawCallPicture(p, r.Center(), call, highest)
	})
}

// ribbon is the latest news, or else the stakes. What was done to this seat outlasts what was done to others.
func (f *Follower) ribbon(seat game.Seat) view.Ribbon {
	var latest *game.Event
	for i := range f.news {
		news := &f.news[i]
		isFresh := f.match.Stage() == play.Playing && f.rules.Now()-news.At < newsTime
		if isFresh && (latest == nil || news.Targets.Has(seat) || !latest.Targets.Has(seat)) {
			latest = news
		}
	}
	text, color := f.screen.Stakes()
	if latest != nil {
		text, color = f.screen.News(*latest)
	}
	return ribbonOf(text, color)
}

func ribbonOf(text string, color draw.Color) view.Ribbon {
	return view.Ribbon{Text: text, Color: [...]uint8{color.R, color.G, color.B}}
}

// draftShares puts partners side by side.
func (f *Follower) draftShares() {
	d, config := &f.draft, f.rules.Config()
	unclaimed := config.Stake()
	for side := range f.rules.Sides() {
		for seat := range f.rules.Seats() {
			if points := f.rules.Player(seat).Score; f.rules.Side(seat) == side {
				d.Shares = append(d.Shares, view.Share{Seat: seat, Points: points})
				unclaimed -= points - config.HeadStart(seat)
			}
		}
	}
	if config.IsExpedition() {
		unclaimed = max(config.Expedition.Goal-f.rules.SideScore(0), 0)
	}
	if config.IsExpedition() || config.TimeLimit() == 0 && !f.isDuel() {
		d.Shares = append(d.Shares, view.Share{Seat: game.Nobody, Points: unclaimed})
	}
}
