package station

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// wave is a scrap of a Rush board on which every tile is right, and comes back by itself.
type wave struct {
	*bench.Bench
	cursor  game.Cell
	length  int // of a chain
	claimed [waveCells]bool
	popped  [waveCells]juice.Trigger
	last    juice.Trigger
}

const (
	waveColumns, waveRows = 9, 4
	waveCells             = waveColumns * waveRows
	longestChain          = 12
	returnTime            = 1200 * ms
	tileRadius            = 11
)

var (
	waveGrid  = game.Grid{Columns: waveColumns, Rows: waveRows}
	waveBoard = draw.Centered(bench.Stage.Center(), waveColumns*tilePitchX-6, waveRows*tilePitchY-6)
)

func newWave(b *bench.Bench) Station {
	for cell := range waveGrid.Cells() {
		b.Cells[cell] = ui.Tiled(waveBoard, int(cell), waveColumns, waveRows, 6)
	}
	return &wave{Bench: b, cursor: 2*waveColumns + 3, length: 5}
}

func (w *wave) Advance() {
	for cell := range waveGrid.Cells() {
		switch {
		case !w.claimed[cell]:
		case w.Effects.Board.IsWaiting(cell):
			w.popped[cell] = w.Start()
		case bench.Share(w.popped[cell], returnTime) == 1:
			w.claimed[cell] = false
			w.Effects.Board.Return(cell, 1)
		}
	}
}

// Try takes a chain from the open tile that is nearest to the cursor.
func (w *wave) Try() {
	w.last = w.Start()
	first, aim := game.NoCell, w.Cells[w.cursor].Center()
	distance := func(cell game.Cell) float32 { return w.Cells[cell].Center().Sub(aim).Len() }
	for cell := range waveGrid.Cells() {
		if !w.claimed[cell] && (first == game.NoCell || distance(cell) < distance(first)) {
			first = cell
		}
	}
	if first == game.NoCell {
		w.Trials.Sound(audio.Tap, 0)
		return
	}
	w.Trials.Sound(audio.Pop, 0)
	links := w.takeFrom(first)
	for place, link := range links {
		w.popped[link.cell] = w.Start()
		chain := game.Chain{Place: place, Length: len(links), From: link.from}
		w.Effects.Board.Claim(game.Event{Kind: game.Marked, Cell: link.cell, Streak: 1, Chain: chain}) // and nothing that a streak adds
	}
}

type link struct{ cell, from game.Cell }

// takeFrom winds over open tiles, and goes back along its way when it is shut in.
func (w *wave) takeFrom(first game.Cell) []link {
	ways := [...]input.Verb{input.Right, input.Up, input.Right, input.Down, input.Left}
	links := []link{{first, game.NoCell}}
	w.claimed[first] = true
	for tip := 0; tip >= 0 && len(links) < w.length; tip-- {
		for turn := range ways {
			from := links[tip].cell
			next, inside := step(from, ways[(len(links)-1+turn)%len(ways)])
			if inside && !w.claimed[next] {
				w.claimed[next], links = true, append(links, link{next, from})
				tip = len(links)
				break
			}
		}
	}
	return links
}

func step(from game.Cell, way input.Verb) (_ game.Cell, inside bool) {
	right, down := way.Step()
	column, row := waveGrid.Column(from)+right, waveGrid.Row(from)+down
	return game.Cell(row*waveColumns + column), column >= 0 && column < waveColumns && row >= 0 && row < waveRows
}

// aim follows the pointer, or steps. A step off the board is left to move the focus.
func (w *wave) aim(action input.Action) {
	for cell := range waveGrid.Cells() {
		if ui.Aims(action) && w.Cells[cell].Grow(3).Contains(ui.Pointer(action)) {
			w.cursor = cell
		}
	}
	next, inside := step(w.cursor, action.Verb)
	if action.Verb.Moves() && inside && w.TargetHasFocus() && w.UI.Take() {
		w.cursor = next
		w.UI.Tick()
	}
}

func (w *wave) Stage(action input.Action) {
	p, board := w.UI, &w.Effects.Board
	w.aim(action)
	w.BeginStage(action)
	p.Box(waveBoard.Grow(8), 18, p.Ink)
	for _, bent := range [...]bool{false, true} { // bent tiles swell over their neighbours
		for cell := range waveGrid.Cells() {
			p.Pose = board.Pose(cell)
			if (p.Pose.Stretch != draw.Vec{}) == bent {
				hud.DrawLiveTile(&p.Painter, board, cell, w.Cells[cell], w.owner(cell))
			}
		}
	}
	p.Pose = draw.Pose{}
	board.DrawSparks(p.List)
	board.DrawRings(p.List)
	p.AddParticles(w.Effects.Particles())
	for cell := range waveGrid.Cells() {
		w.drawSign(cell)
	}
	p.Pose = draw.Pose{}
	if w.TargetHasFocus() {
		p.Outline(w.Cells[w.cursor].Grow(5), tileRadius+4, 4, p.Accent().Bright)
	}
}

func (w *wave) owner(cell game.Cell) game.Seat {
	if w.claimed[cell] {
		return 0
	}
	return game.Nobody
}

// drawSign is a tile's number, its owner's emblem, or the points of the chain that it began.
func (w *wave) drawSign(cell game.Cell) {
	p, board, face := w.UI, &w.Effects.Board, ui.Face(w.Cells[cell])
	p.Pose = board.Pose(cell)
	switch points := board.Bonus(cell); {
	case points > 0 && w.claimed[cell]:
		p.Pose = board.BonusPose(cell, face)
		p.Text(face.Center(), words.Plus(points), figures.Outlined(draw.Style{Size: 42, Color: p.Tile, Fit: face.W - 6}))
	case w.claimed[cell] && board.HasSunk(cell) && board.Light(cell) < 0.5:
		p.Emblem(0, face.Move(0, ui.LipHeight).Center(), 14, p.Accent().Bright)
	case w.claimed[cell] && !board.IsWaiting(cell):
		p.Emblem(0, face.Center(), 14, p.Ink)
	default:
		p.Counter(face.Grow(-4), game.Number(cell*37%99+1).Text(), 27, p.Ink)
	}
}

func (w *wave) Controls(rows *bench.Column) {
	rows.Toggle(words.LabFlash, effects.FlashOn)
	rows.Dial(words.LabWaveReach, effects.WaveReach)
	rows.Dial(words.LabWaveSpeed, effects.WaveSpeed)
	rows.Dial(words.LabWaveFade, effects.WaveFade)
	rows.Slider(words.LabChain, &w.length, ui.Scale{Low: 1, High: longestChain, Step: 1}, words.Count(w.length))
	rows.Dial(words.LabChainGap, effects.ChainGap)

	const near, far = tilePitchX, 3 * tilePitchX
	shape := w.Trials.Figures().Wave
	length := (shape.Arrival(far) + shape.Fade + 50*ms).Round(100 * ms)
	plot := rows.Plot(w.last, length)
	level := func(share, distance float32) float32 {
		return 2*shape.At(time.Duration(share*float32(length)), distance) - 1
	}
	plot.Curve(words.LabNearTile.String(), func(share float32) float32 { return level(share, near) })
	plot.Curve(words.LabFarTile.String(), func(share float32) float32 { return level(share, far) })
}

func (w *wave) Subject() snippet.Subject {
	return snippet.Subject{Technique: "wave", Chain: w.length, Pitch: tilePitchX}
}

func (w *wave) WhyWeak() string { return w.Limits(w.Effects.Strengths().Flash, effects.FlashOn) }
