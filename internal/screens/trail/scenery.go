package trail

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/expedition"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// How long the screens take over things.
const (
	deafness        = 1200 * time.Millisecond // everyone is still pressing when a board ends
	mashGap         = 400 * time.Millisecond  // a press this soon after one that was ignored is ignored too
	longestDeafness = 4 * time.Second         // by when even that is meant
	walkTime        = 700 * time.Millisecond
)

var (
	headingLine = draw.Rect{X: 140, Y: 174, W: 1000, H: 48}
	noteLine    = draw.Rect{X: 60, Y: 224, W: 1160, H: 30}
)

// scenery is what the screens share: the map of the trail under the hills, and what the players carry.
type scenery struct {
	screens.Menu
	trek *Trek
	stir screens.Stir

	opened  time.Duration
	stop    expedition.Board // that the faces stand on, or are walking to
	walk    juice.Trigger
	stamp   juice.Trigger // on the latest board that was passed
	feeling func(game.Seat, figures.Face) figures.Face
}

// newScenery ends the effects of the board before it.
func newScenery(kit screens.Kit, trek *Trek, first ui.Name) scenery {
	kit.Effects.Clear()
	s := scenery{Menu: screens.Menu{Kit: kit, Focus: ui.FocusOn(first)}, trek: trek, opened: kit.Now(), stop: min(trek.Board(), expedition.Boards-1)}
	s.stir = screens.NewStir(kit.Now(), draw.Vec{X: draw.Width / 2, Y: 420})
	if trek.Latest.Replay != nil {
		s.DeafUntil = s.opened + deafness
	}
	return s
}

func (s *scenery) fire() juice.Trigger { return s.Effects.Fire(effects.MenuClock) }

// isStaged reports whether things come one at a time. If not, they are all shown at once.
func (s *scenery) isStaged() bool { return s.Effects.Liveliness() > 0 }

// ignoresPress keeps the taps that are left over from a board off the buttons that follow it.
func (s *scenery) ignoresPress(at time.Duration) bool {
	if at >= s.DeafUntil {
		return false
	}
	s.DeafUntil = max(s.DeafUntil, min(at+mashGap, s.opened+longestDeafness))
	return true
}

func stopAt(board expedition.Board) draw.Vec {
	return draw.Vec{X: 150 + 140*float32(board), Y: 102 + 14*float32(board%2) - 1.5*float32(board)}
}

var hills = [...]struct{ x, width, height float32 }{{1190, 620, 430}, {70, 560, 340}, {880, 600, 250}, {400, 640, 210}}

// drawLand is all dark, so that any text reads over it.
func (s *scenery) drawLand(glow figures.Look) {
	p := s.UI
	figures.Spotlight(p.List, draw.Vec{X: draw.Width / 2, Y: 380}, 600, 0.5, glow)
	for i, hill := range hills {
		figures.Mountain(p.List, draw.Vec{X: hill.x, Y: 626}, hill.width, hill.height, p.Ink.Mix(p.Panel, 0.45-0.25*float32(i/2)), i < 2)
	}
	p.Box(draw.Rect{X: -draw.Width, Y: 618, W: 3 * draw.Width, H: draw.Height}, 0, p.Ink.Mix(ui.Night, 0.4))
}

// drawMap shows each board's goal, or with scores set, what was scored on those that were passed.
func (s *scenery) drawMap(scores bool) {
	p, trek := s.UI, s.trek
	at := func(i int) draw.Vec { return stopAt(expedition.Board(i)) }
	p.Path(int(expedition.Boards), 7, p.Track, at)
	p.Path(int(s.stop), 7, p.Accent().Bright, at)
	feet, lift := s.feet()
	if s.stop > 0 {
		p.Line(stopAt(s.stop-1), feet, 7, p.Accent().Bright)
	}
	for board := range expedition.Boards {
		s.drawStop(board)
		figure, color, size := trek.goals[board], p.Quiet, float32(19)
		switch {
		case scores && board < trek.Board():
			figure, color = trek.Scores[board], p.Accent().Bright
		case board == trek.Board():
			color, size = p.Tile, 25
		}
		p.Text(stopAt(board).Add(draw.Vec{Y: 46}), words.Count(figure), draw.Style{Size: p.TextSize(size), Color: color, Fit: 120})
	}
	s.drawFaces(feet.Sub(draw.Vec{Y: lift}))
}

// feet is the point of the trail under the faces, and how far above it they are.
func (s *scenery) feet() (at draw.Vec, lift float32) {
	standsOn := func(board expedition.Board) float32 {
		if board.IsBoss() {
			return 36
		}
		return 22
	}
	left := 1 - juice.Progress(s.walk.Age(), walkTime)
	if !s.isStaged() || s.stop == 0 {
		left = 0
	}
	behind, to := left*left*(3-2*left), stopAt(s.stop)
	return to.Add(stopAt(s.stop - 1).Sub(to).Mul(behind)), standsOn(s.stop) + (standsOn(s.stop-1)-standsOn(s.stop))*behind + 44*left*(1-left)
}

func (s *scenery) drawStop(board expedition.Board) {
	p, at, isPassed := s.UI, stopAt(board), board < s.trek.Board()
	if board == s.trek.Board()-1 {
		p.Pose = s.Effects.Pressed(draw.Centered(at, 36, 36), s.stamp, 1)
	}
	switch {
	case board.IsBoss():
		boss := figures.Boss{IsLast: isLast(board), Gaze: draw.Vec{X: -1}}
		if isPassed {
			boss.Beaten = 1
		} else if board == s.trek.Board() && s.trek.Latest.Ending == FellShort {
			boss.Gloat = 1
		}
		boss.Draw(p.List, at, 54)
	case isPassed:
		drawTick(&p.Painter, at, p.Accent().Bright)
	default:
		p.Disc(at, 17, p.Track)
		if board == s.trek.Board() {
			p.Ring(at, 18, 4, p.Tile)
		}
	}
	p.Pose = draw.Pose{}
}

func drawTick(p *ui.Painter, at draw.Vec, disc draw.Color) {
	dip := at.Add(draw.Vec{X: -2, Y: 7})
	p.Disc(at, 18, disc)
	p.Line(at.Add(draw.Vec{X: -8}), dip, 4.5, p.Ink)
	p.Line(dip, at.Add(draw.Vec{X: 8, Y: -7}), 4.5, p.Ink)
}

func (s *scenery) drawFaces(feet draw.Vec) {
	p, seats := &s.UI.Painter, s.trek.Seats()
	size := 46 - 3*float32(seats)
	for seat := range seats {
		head := draw.Centered(feet, size, size).Move(1.16*size*(float32(seat)-float32(seats-1)/2), -0.56*size)
		face := s.feeling(seat, p.FaceOf(seat, s.trek.Players[seat]))
		s.stir.Enliven(s.Kit, face, head.Center()).Stand(p.List, head)
	}
}

// chipRect is the place of one of so many perks that are held.
func chipRect(index, count int) draw.Rect {
	const columns = 4
	if count <= columns {
		return ui.Part(draw.Rect{X: 48, Y: 652, W: 880, H: 42}, index, columns, 8)
	}
	return ui.Tiled(draw.Rect{X: 48, Y: 624, W: 880, H: 72}, index, columns, 2, 4)
}

// drawPack is the foot of the screen: the perks, the hearts and the total.
func (s *scenery) drawPack(total int) {
	p, perks := s.UI, s.trek.Perks
	if caption := (draw.Rect{X: 48, Y: 625, W: 400, H: 26}); len(perks) == 0 {
		p.Label(caption.Move(0, 26), words.PerksNone.String(), 18, p.Quiet, draw.AlignLeft)
	} else if chipRect(0, len(perks)).Y > caption.Y {
		p.Label(caption, words.PerksHeld.String(), 16, p.Quiet, draw.AlignLeft)
	}
	for i, perk := range perks {
		chip := chipRect(i, len(perks))
		if i == len(perks)-1 {
			p.Pose = s.Effects.Pressed(chip, s.walk, s.Effects.WideDepth())
		}
		p.Card(chip, 12, p.Track)
		figures.Perk(perk).Icon(p.List, chip.At(0, 0.5).Add(draw.Vec{X: chip.H / 2}), chip.H-2)
		p.Label(draw.Rect{X: chip.X + chip.H + 6, Y: chip.Y, W: chip.W - chip.H - 14, H: chip.H}, words.PerkName(perk), 18, p.Tile, draw.AlignLeft)
		p.Pose = draw.Pose{}
	}
	p.Tell(draw.Rect{X: 972, Y: 670}, words.TrailHearts(s.trek.Hearts()), 0)
	for heart := range expedition.Hearts {
		figures.Heart(p.List, draw.Vec{X: 972 + 48*float32(heart), Y: 670}, 19, heart >= s.trek.Hearts())
	}
	caption := draw.Rect{X: 1062, Y: 623, W: 170, H: 26}
	p.Tell(caption, words.TrailTotalIs(s.trek.Total()), 0)
	defer p.Respeak(p.Unspoken())
	p.Label(caption, words.TrailTotal.String(), 16, p.Quiet, draw.AlignRight)
	p.Text(draw.Vec{X: 1232, Y: 671}, words.Count(total), draw.Style{Size: 44, Color: p.Tile, Align: draw.AlignRight, Fit: 170, Counter: true})
}

// drawNext says what the next board asks, and who guards it.
func (s *scenery) drawNext(line draw.Rect) {
	const size = 20
	p, next := s.UI, s.trek.Board()
	if !next.IsBoss() {
		p.Label(line, words.TrailNext(s.trek.goals[next]), size, p.Quiet, draw.AlignCenter)
		return
	}
	text, boss := s.trek.announcement(), figures.Boss{IsLast: isLast(next), Gloat: 1}
	line = draw.Centered(line.Center(), min(p.Font.Width(text, p.TextSize(size)), line.W-80), line.H).Move(16, 0)
	p.Box(draw.Rect{X: line.X - 40, Y: line.Y - 1, W: line.W + 58, H: line.H + 2}, 16, boss.Skin().Mix(p.Ink, 0.3))
	boss.Draw(p.List, line.At(0, 0.5).Sub(draw.Vec{X: 34}), 42)
	p.Label(line, text, size, p.Tile, draw.AlignCenter)
	p.Tell(line, words.TrailNext(s.trek.goals[next]), 0) // which the eye finds on the map
}

// drawPanel has an edge, which sets it off from the hills.
func drawPanel(p *ui.Painter, r draw.Rect) {
	p.Card(r, 20, p.Panel)
	p.Outline(r, 20, 2, p.Track)
}

// drawPerkList has a line of a panel for each perk that a run can hold: what it does, or an empty socket.
func drawPerkList(p *ui.Painter, panel draw.Rect, perks []game.Perk) {
	const most = int(expedition.Boards) - 1
	pitch := (panel.H - 16) / float32(most)
	for i := range most {
		icon := draw.Vec{X: panel.X + 40, Y: panel.Y + 8 + pitch*(float32(i)+0.5)}
		line := draw.Rect{X: panel.X + 78, Y: icon.Y - 23, W: panel.W - 92, H: 24}
		if i >= len(perks) {
			p.Box(draw.Centered(icon, pitch-10, pitch-10), 10, p.Ink)
			p.Box(draw.Rect{X: line.X, Y: icon.Y - 4, W: 0.4 * line.W, H: 8}, 4, p.Ink)
			continue
		}
		figures.Perk(perks[i]).Icon(p.List, icon, pitch-4)
		p.Label(line, words.PerkName(perks[i]), 18, figures.Perk(perks[i]).Color(), draw.AlignLeft)
		p.Label(line.Move(0, 22), words.PerkBlurb(perks[i]), 15, p.Tile, draw.AlignLeft)
	}
}
