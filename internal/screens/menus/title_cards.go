package menus

import (
	"cmp"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

// A card is a game on the title.
type card struct {
	name         ui.Name
	label, blurb words.Text // a blurb is one line, or two
	picture      func(*ui.Painter, draw.Rect)
	choose       func(*title) screens.Reply
	// state, if there is one, can replace the blurb with a line or two. News makes the card stand out.
	state func(*title) (text string, isNews bool)
}

// featuredMode is the one to try first.
const featuredMode = game.RushMode

// largeCards is how many of the cards stand in the top row. The rest share the row under it.
const largeCards = 3

var cards = withOtherModes([]card{
	{name: cardName(game.RushMode), label: words.Modes[game.RushMode].Name, blurb: words.RushBlurb, picture: miniature.Powers, choose: toLobby(game.RushMode.String())},
	expeditionCard,
	{name: setting.PartyName, label: words.Party, blurb: words.PartyBlurb, picture: miniature.Podium, choose: toLobby(setting.PartyName)},
	modeCard(game.RaceMode),
	dailyCard,
	modeCard(game.DuelMode),
	modeCard(game.SprintMode),
	{name: cardName(game.LittleMode), label: words.LittleHunters, blurb: words.LittleAges, picture: miniature.Little, choose: (*title).playLittle},
})

func cardName(mode game.Mode) ui.Name { return ui.Name(mode.String()) }

func modeCard(mode game.Mode) card {
	return card{name: cardName(mode), label: words.Modes[mode].Name, blurb: words.Modes[mode].Blurb, picture: miniature.Of(mode), choose: toLobby(mode.String())}
}

// toLobby chooses one of setting.ModeNames.
func toLobby(name string) func(*title) screens.Reply {
	return func(t *title) screens.Reply {
		t.prefs.ChooseMode(name)
		return screens.Go(screens.Setup)
	}
}

// playLittle seats whoever pressed. Others join on the board.
func (t *title) playLittle() screens.Reply {
	t.prefs.ChooseMode(game.LittleMode.String())
	device := cmp.Or(t.presser, input.Arrows)
	return screens.PlayLittle(game.Config{}, t.WithChild(seating.Players{}, device, t.prefs.HasOneButton(device)))
}

// withOtherModes adds a card for each mode that has none yet.
func withOtherModes(cards []card) []card {
	for _, mode := range game.Modes() {
		if !slices.ContainsFunc(cards, func(c card) bool { return c.name == cardName(mode) }) {
			cards = append(cards, modeCard(mode))
		}
	}
	return cards
}

// A cardSize is the measures of a row of cards.
type cardSize struct{ top, height, inset, picture, name, blurb float32 }

var (
	large = cardSize{top: 134, height: 276, inset: 12, picture: 152, name: 42, blurb: 19}
	small = cardSize{top: 421, height: 153, inset: 8, picture: 54, name: 26, blurb: 16}
)

func cardRect(place int) (draw.Rect, cardSize) {
	const margin, gap = 48, 16
	size, count := large, largeCards
	if place >= largeCards {
		size, place, count = small, place-largeCards, len(cards)-largeCards
	}
	return ui.Part(draw.Rect{X: margin, Y: size.top, W: draw.Width - 2*margin, H: size.height}, place, count, gap), size
}

// card is a button with a picture, a name and a line or two about it.
func (t *title) card(place int) {
	p, c := t.UI, &cards[place]
	r, size := cardRect(place)
	pressed, isLit := p.CardButton(c.name, r, c.label.String(), t.Hurry.IsOn(t.Now()))
	if pressed {
		t.prefs.FirstRun, t.Next = false, c.choose(t)
	}

	about, isNews := c.blurb.String(), false
	if c.state != nil {
		if state, news := c.state(t); state != "" {
			about, isNews = state, news
		}
	}
	p.Pose = t.Feedback.TapPose(r)
	heading, text := p.Tile, p.Quiet
	switch {
	case isLit:
		heading, text = p.Ink, p.Ink
	case isNews:
		text = ui.Gold
		p.Outline(ui.Face(r), 16, 2.5, ui.Gold)
	}
	strip := ui.Face(r).Grow(-size.inset)
	strip.H = size.picture
	c.picture(&p.Painter, strip)
	strip.Y, strip.H = strip.Y+strip.H+3, 1.2*size.name
	p.Label(strip.Grow(-2), c.label.String(), size.name, heading, draw.AlignCenter)
	strip.Y, strip.H = strip.Y+strip.H, 1.3*size.blurb
	if !strings.Contains(about, "\n") {
		strip.Y += 0.3 * strip.H
	}
	p.Couplet(strip, about, size.blurb, text)
	p.Pose = draw.Pose{}
}
