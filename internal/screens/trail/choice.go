package trail

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

// The lobby's pages have three large cards side by side.
var (
	pageHeading = draw.Rect{X: 48, Y: 24, W: 1184, H: 58}
	pageCards   = draw.Rect{X: 48, Y: 120, W: 1184, H: 480}
	trails      = expedition.Trails()
)

// IsOpen reports whether the lobby offers a trail.
func IsOpen(trail expedition.Trail, book *records.Book) bool {
	return trail != expedition.Summit || book.BestOn(expedition.Hike.String()).Passed.Value >= int(expedition.Boards)
}

// choice is the lobby's options for an Expedition, which has only its trail.
type choice struct {
	screens.Menu
	chosen *expedition.Trail
	book   records.Book
}

// NewChoice returns a page that sets the trail, and then goes back.
func NewChoice(kit screens.Kit, chosen *expedition.Trail, book records.Book) screens.Screen {
	c := &choice{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn(ui.Name(chosen.String())), Dismissible: true}, chosen: chosen, book: book}
	c.Layout = c.layout
	return c
}

func (*choice) Traits() screens.Traits { return screens.Traits{Name: "options", TakesSeats: true} }

func (c *choice) layout(input.Action) {
	c.UI.Label(pageHeading, words.TrailChoose.String(), 52, c.UI.Tile, draw.AlignLeft)
	for _, trail := range trails {
		c.card(trail, ui.Part(pageCards, int(trail), len(trails), 20))
	}
	back := draw.Rect{X: pageCards.X - 12, Y: screens.FooterTop - 14, W: 168, H: 40}
	if c.UI.HintButton("back", back, c.Devices.BackControl(c.Devices.Last), words.Back.String()) {
		c.Next = screens.Go(screens.Back)
	}
}

func (c *choice) card(trail expedition.Trail, r draw.Rect) {
	p, name, isOpen := c.UI, ui.Name(trail.String()), IsOpen(trail, &c.book)
	heading, text := p.Tile, p.Quiet
	if !isOpen {
		p.Outline(ui.Face(r), 16, 3, p.Track)
	} else if pressed, isLit := p.CardButton(name, r, Name(trail), c.Hurry.IsOn(c.Now())); pressed {
		*c.chosen, c.Next = trail, screens.Go(screens.Back)
	} else if isLit {
		heading, text = p.Ink, p.Ink
	}
	p.Pose = c.Feedback.TapPose(r)
	miniature.Climb(&p.Painter, draw.Rect{X: r.X + 14, Y: r.Y + 14, W: r.W - 28, H: 210}, int(trail))
	p.Label(ui.Strip(r, r.Y+268, 56), Name(trail), 46, heading, draw.AlignCenter)
	drawFitted(&p.Painter, ui.Strip(r, r.Y+330, 60), words.Trails[trail].Note.String(), 21, text)
	line := ui.Strip(r, r.Y+400, 30)
	switch best := c.book.BestOn(trail.String()); {
	case !isOpen:
		figures.Padlock(p.List, line.At(0.5, 0.2), 36, p.Quiet)
		p.Label(line.Move(0, 40), words.TrailLocked.String(), 21, p.Tile, draw.AlignCenter)
	case best.Total.Value == 0:
		p.Label(line.Move(0, 16), words.TrailUntrodden.String(), 19, text, draw.AlignCenter)
	default:
		p.Label(line, words.TrailBest(best.Total.Value), 22, heading, draw.AlignCenter)
		p.Label(line.Move(0, 32), Furthest(best), 22, heading, draw.AlignCenter)
	}
	if at := r.At(0.98, 0.015); trail == *c.chosen {
		p.Disc(at, 24, p.Ink)
		drawTick(&p.Painter, at, p.Tile)
	}
	p.Pose = draw.Pose{}
}

// howTo is the lobby's lesson.
type howTo struct{ screens.Menu }

// NewHowTo returns that page.
func NewHowTo(kit screens.Kit) screens.Screen {
	h := &howTo{screens.Menu{Kit: kit, Dismissible: true}}
	h.Layout = h.layout
	return h
}

func (*howTo) Traits() screens.Traits {
	return screens.Traits{Name: "setup", Spoken: words.HowToPlay.String(), TakesSeats: true}
}

func (h *howTo) layout(input.Action) {
	p := h.UI
	p.Label(pageHeading, words.Expedition.String(), 52, p.Tile, draw.AlignLeft)
	for i, step := range words.ExpeditionLesson {
		r := ui.Part(pageCards, i, len(words.ExpeditionLesson), 20)
		p.Card(r, 16, p.Panel)
		plate := draw.Rect{X: r.X + 14, Y: r.Y + 14, W: r.W - 28, H: 210}
		[...]func(*ui.Painter, draw.Rect){miniature.Heat, samplePerk, sampleStakes}[i](&p.Painter, plate)
		p.Label(ui.Strip(r, r.Y+268, 48), step.Heading.String(), 36, p.Tile, draw.AlignCenter)
		drawFitted(&p.Painter, ui.Strip(r, r.Y+376, 150).Grow(-8), step.Note.String(), 22, p.Quiet)
	}
	h.Link("done", draw.Rect{X: 490, Y: 630, W: 300, H: 66}, words.Done.String(), screens.Back)
}

func samplePerk(p *ui.Painter, plate draw.Rect) { miniature.Perk(p, plate, game.LuckySevens) }

func sampleStakes(p *ui.Painter, plate draw.Rect) {
	p.Box(plate, 14, p.Ink)
	figures.Heart(p.List, plate.At(0.17, 0.5), 36, false)
	figures.Heart(p.List, plate.At(0.41, 0.5), 36, true)
	figures.Boss{Gloat: 1, Gaze: draw.Vec{X: -1}}.Draw(p.List, plate.At(0.76, 0.52), 110)
}
