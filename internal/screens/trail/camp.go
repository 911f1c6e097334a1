package trail

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

const (
	beforeBreak = 700 * time.Millisecond // of a heart
	botsRest    = 3 * time.Second
	closeShare  = 0.8 // of a goal, from which falling short was a near thing
)

// camp waits for the players: after a board that fell short, and when a saved run is taken up again.
type camp struct {
	scenery
	isWhole bool // the heart that is about to break
	broke   juice.Trigger
	asked   bool // whether the players really want to lose the run
}

var (
	goButton   = draw.Rect{X: 430, Y: 520, W: 420, H: 76}
	sideButton = draw.Rect{X: 130, Y: 527, W: 280, H: 62}
)

// NewCamp returns that screen.
func NewCamp(kit screens.Kit, trek *Trek) screens.Screen {
	c := &camp{scenery: newScenery(kit, trek, "go")}
	c.Layout, c.feeling = c.layout, c.feel
	c.isWhole = trek.Latest.Ending == FellShort || trek.Latest.Ending == LeftAtCost
	if c.fellShort() {
		c.Feedback.StartCount()
	}
	return c
}

func (c *camp) fellShort() bool { return c.trek.Latest.Ending == FellShort }

func (c *camp) goesOnByItself() bool { return c.fellShort() && !c.trek.hasPeople() }

func (c *camp) Traits() screens.Traits {
	return screens.Traits{Name: "perks", Live: c.isWhole || c.goesOnByItself()}
}

func (c *camp) Advance(until time.Duration) screens.Reply {
	if c.isWhole && c.opened+beforeBreak < until {
		c.isWhole, c.broke = false, c.fire()
		c.Effects.Sound(audio.Lost)
		c.Effects.SoundFrom(game.Nobody, audio.Heartbeat, 10)
		c.Feedback.Burst(heartAt(c.trek.Hearts()), 2) // the seat whose colour is pink
	}
	if c.goesOnByItself() && c.opened+botsRest < until {
		return screens.Reply{To: screens.Trail, At: c.Now()}
	}
	return screens.Reply{}
}

func (c *camp) Handle(action input.Action) screens.Reply {
	switch {
	case action.Verb == input.Press && c.ignoresPress(action.At):
		return screens.Reply{}
	case c.Devices.GoesBack(action) && c.trek.IsKept:
		return screens.Go(screens.Title)
	case c.Devices.GoesBack(action):
		c.Focus.Set("leave")
		c.Feedback.Tick()
		return screens.Reply{Answered: true}
	case action.Verb == input.Start && action.At >= c.DeafUntil:
		return screens.Go(screens.Trail)
	}
	reply := c.Menu.Handle(action)
	c.stir.Touch(c.Now(), c.Focus.Rect().Center())
	return reply
}

func (c *camp) feel(_ game.Seat, face figures.Face) figures.Face {
	if c.fellShort() {
		face.Sulk = 0.55
	} else {
		face.Grin = 0.7
	}
	return face
}

func (c *camp) heading() string {
	switch latest := c.trek.Latest; {
	case !c.fellShort():
		return words.TrailWelcome.String()
	case float32(latest.Score) >= closeShare*float32(latest.Goal):
		return words.TrailSoClose.String()
	}
	return words.TrailShort.String()
}

// note is about the hearts.
func (c *camp) note() string {
	switch c.trek.Latest.Ending {
	case FellShort:
		return words.TrailLastHeart.String()
	case Left:
		return words.TrailLeftFree.String()
	case LeftAtCost:
		return words.TrailLeftCost.String()
	default:
		return words.TrailHearts(c.trek.Hearts())
	}
}

func (c *camp) goLabel() string {
	for _, p := range c.trek.Players {
		if p.Device.IsPhone() && !c.Phones.IsOn() {
			return words.TrailPhones.String()
		}
	}
	if c.fellShort() {
		return words.TrailRetry.String()
	}
	return words.TrailGoOn.String()
}

func heartAt(heart int) draw.Vec {
	return draw.Vec{X: draw.Width/2 + 130*(float32(heart)-float32(expedition.Hearts-1)/2), Y: 358}
}

func (c *camp) layout(input.Action) {
	p, trek := c.UI, c.trek
	c.drawLand(p.Looks[0])
	p.AddParticles(c.Effects.Particles())
	c.drawMap(false)
	p.Label(headingLine, c.heading(), 42, p.Tile, draw.AlignCenter)
	if c.fellShort() {
		c.drawShortfall()
	} else {
		p.Label(noteLine.Move(0, 10), Place(&trek.Run.Run), 26, p.Accent().Bright, draw.AlignCenter)
	}
	for heart := range expedition.Hearts {
		isLatest := heart == trek.Hearts()
		if isLatest {
			p.Pose = c.Effects.Pressed(draw.Centered(heartAt(heart), 100, 100), c.broke, 1)
		}
		isAboutToBreak := isLatest && c.isWhole && c.isStaged()
		figures.Heart(p.List, heartAt(heart), 52, heart >= trek.Hearts() && !isAboutToBreak)
		p.Pose = draw.Pose{}
	}
	p.Label(noteLine.Move(0, 200), c.note(), 22, p.Tile, draw.AlignCenter)
	c.drawNext(noteLine.Move(0, 244))
	c.drawPack(trek.Total())
	c.buttons()
}

func (c *camp) drawShortfall() {
	p, latest := c.UI, c.trek.Latest
	bar := draw.Rect{X: 420, Y: 268, W: 440, H: 16}
	p.Label(noteLine, words.TrailScored(latest.Score, latest.Goal), 24, p.Accent().Bright, draw.AlignCenter)
	p.Box(bar.Grow(3), 11, p.Track)
	bar.W *= c.Feedback.CountUp() * float32(latest.Score) / float32(latest.Goal)
	p.Box(bar, 8, p.Accent().Bright)
}

func (c *camp) buttons() {
	if c.fellShort() {
		watchButton(&c.Menu, sideButton, c.trek)
	} else {
		c.Link("new", sideButton, words.TrailAnew.String(), screens.Setup) // this run is only lost once that one starts
	}
	c.Link("go", goButton, c.goLabel(), screens.Trail)
	switch r := sideButton.Move(740, 0); {
	case c.trek.IsKept:
		c.Link("leave", r, c.leaveLabel(), screens.Title)
	case c.asked && c.Focus.Name == "leave":
		c.Link("leave", r, words.PressAgainToLeave.String(), screens.Title)
	default:
		c.asked = c.UI.Button("leave", r, c.leaveLabel())
	}
}

func (c *camp) leaveLabel() string {
	if c.fellShort() {
		return c.trek.LeaveLabel().String()
	}
	return words.TitleScreen.String()
}
