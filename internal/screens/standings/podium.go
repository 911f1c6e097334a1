package standings

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// How long the podium takes over things.
const (
	stepGap      = 800 * time.Millisecond
	drumrollTime = 1500 * time.Millisecond
	cheeringTime = 3 * time.Second // the anthem, after which the buttons come
)

// An act is a part of the podium's ceremony.
type act int

const (
	raising act = iota // the lower steps, from the lowest
	rolling
	cheering
	over
)

// podium ends a party.
type podium struct {
	screens.Menu
	party    *Party
	ceremony *ceremony
	stir     screens.Stir
	steps    []step // from the top

	act        act
	hidden     int // how many of the top steps are still to rise
	due        time.Duration
	cheerUntil time.Duration // a press before then is a cheer, so that mashing starts nothing
}

var againButton = draw.Rect{X: 400, Y: 640, W: 480, H: 56}

func newPodium(kit screens.Kit, party *Party) *podium {
	p := &podium{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn("again")}, party: party, ceremony: newCeremony(kit), steps: stepsOf(party)}
	p.Layout, p.hidden = p.layout, len(p.steps)
	p.due, p.cheerUntil = kit.Now()+stepGap, kit.Now()+deafness
	p.stir = screens.NewStir(kit.Now(), p.steps[0].At(0.5, 0))
	return p
}

func (p *podium) Traits() screens.Traits { return screens.Traits{Name: "podium", Live: p.act != over} }

func (p *podium) Advance(until time.Duration) screens.Reply {
	for p.act != over && (p.due < until || !p.ceremony.IsStaged()) {
		p.goOn(p.ceremony.IsStaged())
	}
	p.ceremony.Advance()
	return screens.Reply{}
}

// goOn takes the ceremony a step further. One that is not staged sounds only its anthem.
func (p *podium) goOn(staged bool) {
	switch {
	case p.hidden > 1:
		p.hidden--
		p.due += stepGap
		if staged {
			p.ceremony.Raise(p.hidden)
		}
	case p.act == raising:
		p.act, p.due = rolling, p.due+drumrollTime
		if staged {
			p.Effects.Sound(audio.Drumroll)
		}
	case p.act == rolling:
		p.act, p.hidden, p.due = cheering, 0, p.due+cheeringTime
		p.ceremony.Crown(p.steps[0].seats)
	default:
		p.act = over
	}
	p.stir.Touch(p.Now(), p.steps[0].At(0.5, -0.3))
}

func (p *podium) Handle(action input.Action) screens.Reply {
	isPress := action.Verb == input.Press
	switch {
	case p.act != over && p.Devices.Leaves(action) && !isPress:
		for p.act != over {
			p.goOn(false)
		}
		return screens.Reply{Answered: true}
	case isPress && (p.act != over || action.At < p.cheerUntil && !ui.Aims(action)):
		p.cheerUntil = max(p.cheerUntil, action.At+mashGap)
		cheered := p.cheer(action.Device)
		if !cheered && !ui.Aims(action) {
			p.Feedback.IdlePress(game.Nobody, againButton.Grow(4)) // the app would ring the focus, and there may be none yet
		}
		return screens.Reply{Answered: cheered || !ui.Aims(action)}
	case p.act != over:
		return screens.Reply{}
	case p.Devices.GoesBack(action):
		return screens.Go(screens.Title)
	case action.Verb == input.Start:
		return screens.Play(p.party.latest().match.Plan())
	}
	reply := p.Menu.Handle(action)
	if isPress && reply == (screens.Reply{}) {
		reply.Answered = p.cheer(action.Device)
	}
	return reply
}

// cheer reports whether the device has a face on show.
func (p *podium) cheer(device input.Device) (answered bool) {
	seat := p.party.Players.SeatOf(device)
	if seat == game.Nobody || p.party.Step(seat) < p.hidden || !p.ceremony.IsStaged() {
		return false
	}
	p.ceremony.Cheer(seat, p.steps[p.party.Step(seat)].faceRect(seat))
	p.stir.Touch(p.Now(), p.steps[0].At(0.5, -0.3))
	return true
}

func (p *podium) layout(input.Action) {
	c := p.UI
	p.drawStage()
	c.Outlined = true
	c.Label(draw.Rect{X: 60, Y: 14, W: draw.Width - 120, H: 64}, p.headline(), 60, c.Tile, draw.AlignCenter)
	note := draw.Rect{X: 60, Y: 80, W: draw.Width - 120, H: 22}
	if p.party.IsDouble(tournament.Games - 1) {
		c.Label(note, words.PartyCountedDouble.String(), 17, c.Tile, draw.AlignCenter)
		note.Y += note.H
	}
	if p.hidden == 0 { // or it would seem to name the winner
		c.Label(note, p.party.latest().record, 17, c.Tile, draw.AlignCenter)
	}
	if p.act != over {
		c.Label(againButton.Grow(120), words.PartyCheer.String(), 24, c.Tile, draw.AlignCenter)
	}
	c.Outlined = false
	if p.act == over {
		p.buttons()
	}
}

func (p *podium) headline() string {
	name, winners := p.party.name, p.steps[0].seats
	switch {
	case p.hidden > 0:
		return words.PartySuspense.String()
	case len(p.steps) == 1:
		return words.PartyEveryoneWon.String()
	case len(winners) == 1:
		return words.PartyWon(name(winners[0]))
	case len(winners) == 2:
		return words.PartyWonByTwo(name(winners[0]), name(winners[1]))
	}
	return words.PartyWonByThree(name(winners[0]), name(winners[1]), name(winners[2]))
}

var replayNames = ui.Numbered("replay", tournament.Games)

// buttons has one for the replay of each game.
func (p *podium) buttons() {
	c := p.UI
	c.Label(draw.Rect{X: 120, Y: 590, W: 140, H: 42}, words.PartyReplays.String(), 18, c.Quiet, draw.AlignCenter)
	for i, g := range p.party.games {
		r := draw.Rect{X: 270 + 180*float32(i), Y: 590, W: 170, H: 42}
		pressed, color := c.BlankKey(replayNames[i], r, kindName(g.Game))
		c.Pose = draw.Pose{}
		if pressed {
			c.Squash(r)
			p.Next = screens.Reply{To: screens.Watch, Replay: g.replay}
		}
		c.Chevron(r.At(0, 0.5).Add(draw.Vec{X: 22}), input.Right, 7, color)
		g.drawSummary(&c.Painter, draw.Rect{X: r.X + 26, Y: r.Y, W: r.W - 26, H: r.H}, color)
		if p.party.IsDouble(i) {
			drawDoubleMark(&c.Painter, r)
		}
	}
	side := draw.Rect{X: 120, Y: againButton.Y, W: 260, H: againButton.H}
	p.Link("setup", side, words.ChangeSetup.String(), screens.Setup)
	if c.Button("again", againButton, words.PartyAgain.String()) {
		p.Next = screens.Play(p.party.latest().match.Plan())
	}
	p.Link("title", side.Move(780, 0), words.TitleScreen.String(), screens.Title)
}
