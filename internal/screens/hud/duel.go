package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// duel is a field of scattered numbers between two sheets of squares.
type duel struct{ sharedBoard }

func newDuel(usual sharedBoard) look { return &duel{usual} }

const sheetColumns, squarePitch = 10, 24

var fieldRect = draw.Rect{X: 304, Y: 122, W: 672, H: 576}

func (d *duel) layBoard() {
	d.arena.board, d.arena.gap, d.arena.reach, d.arena.panelWidth = fieldRect, cellGap, 5, 260
}

func (d *duel) layTile(cell game.Cell, jitter func(float32) float32) {
	grid, t := d.arena.grid, &d.arena.tiles[cell]
	center := fieldRect.At((float32(grid.Column(cell))+0.5)/float32(grid.Columns), (float32(grid.Row(cell))+0.5)/float32(grid.Rows))
	t.Rect = draw.Centered(center, 54, 58).Move(jitter(2.5), jitter(13))
	t.numberSize, t.tilt = 27+jitter(3), jitter(0.2)
}

func (d *duel) stage(stage *effects.Stage) {
	stage.Sheets = make([]effects.Sheet, d.rules.Seats())
	for seat := range d.rules.Seats() {
		stage.Sheets[seat].Panel = d.PanelRect(seat)
		for square := range game.Cell(game.Squares) {
			stage.Sheets[seat].Squares[square] = d.squareRect(seat, square)
		}
	}
}

func (d *duel) sheetRect(seat game.Seat) draw.Rect {
	return draw.Rect{X: d.PanelRect(seat).X + 10, Y: 124, W: sheetColumns * squarePitch, H: game.Squares / sheetColumns * squarePitch}
}

func (d *duel) squareRect(seat game.Seat, square game.Cell) draw.Rect {
	return ui.Tiled(d.sheetRect(seat), int(square), sheetColumns, game.Squares/sheetColumns, 0).Grow(-1)
}

// offerRect is one of the three numbers that the caller picks from. They lie over the
// sheet, so that a mouse left there has no button under it on the results.
func (d *duel) offerRect(seat game.Seat, index game.Cell) draw.Rect {
	return draw.Rect{X: d.PanelRect(seat).X + 13 + 80*float32(index), Y: 206, W: 74, H: 66}
}

// panelLayout has only a face and a score, which stand over the sheet.
func (d *duel) panelLayout(seat game.Seat) panelLayout {
	left := d.PanelRect(seat).X
	return panelLayout{face: draw.Rect{X: left + 18, Y: 58, W: 56, H: 56}, score: draw.Rect{X: left + 88, Y: 75, W: 162, H: 40}}
}

func (d *duel) aim(seat game.Seat, p draw.Vec, aim play.Aim) play.Aim {
	aim.Square = hit(p, game.Squares, 1, func(square game.Cell) draw.Rect { return d.squareRect(seat, square) })
	aim.Choice = hit(p, game.Cell(len(game.Offer{})), choiceReach, func(i game.Cell) draw.Rect { return d.offerRect(seat, i) })
	return aim
}

// idleRect keeps the marker off the field.
func (d *duel) idleRect(seat game.Seat, pointer draw.Vec) draw.Rect {
	if d.rules.Role(seat) != game.Hunts {
		return hintRect(d.PanelRect(seat)).Grow(3)
	}
	return d.sharedBoard.idleRect(seat, pointer)
}

func (*duel) tally(player game.Player) (int, string) { return player.Finds, words.Finds.String() }

func (d *duel) isRevealing() bool {
	return d.Match.Stage() == play.Revealing || d.Match.Stage() == play.Finished
}

// standsUp singles out the number that has just been found, or that never was.
func (d *duel) standsUp(cell game.Cell) bool {
	turn := d.rules.Turn()
	return cell == turn.Target && (turn.Stage == game.Stopped || d.isRevealing())
}

func (d *duel) hunts(seat game.Seat) bool { return seat == d.rules.Turn().Hunter() }

func (d *duel) drawNumbers() {
	if d.isLive() && d.rules.Turn().Stage == game.Picking {
		return // the hunter must not search for free
	}
	for cell := range d.arena.grid.Cells() {
		t, number := d.arena.tiles[cell], d.rules.Number(cell)
		t.underlined = t.underlined || (number == 6 || number == 9) && d.rules.Twist() != game.Sums
		d.drawCellNumber(cell, t, d.fieldNumberColor(cell))
	}
	if d.isRevealing() {
		d.drawReveal()
	}
}

func (d *duel) drawCall() {
	p, turn := d.UI, d.rules.Turn()
	if turn.Stage == game.Picking {
		p.Card(Banner, 20, p.Panel)
		p.Label(Banner.Grow(-20), words.Picks(d.name(turn.Caller)), 34, p.Seats[turn.Caller].Bright, draw.AlignCenter)
		return
	}
	p.Box(Banner, 20, p.Seats[turn.Hunter()].Bright)
	d.drawExactCall([...]string{game.Hunting: words.FindCaption.String(), game.Stopped: words.FoundCaption.String()}[turn.Stage], p.Ink)
	d.drawThreat()
}

func (d *duel) drawStanding() { d.drawShares(float32(max(d.totalScore(), 1))) }

// drawSky leaves the hunter's field undisturbed until the match is won.
func (d *duel) drawSky(now time.Duration) {
	if d.Effects.Finale.IsFalling() {
		d.sharedBoard.drawSky(now)
	}
}

// drawBoard has no frame and no claims, as nobody owns a number that has been found.
func (d *duel) drawBoard() { d.drawTiles(d.drawTile) }

// drawWinner is the one number that the fall leaves: the one that was never found.
func (d *duel) drawWinner() {
	target := d.rules.Turn().Target
	d.drawTile(target)
	d.drawCellNumber(target, d.arena.tiles[target], d.UI.Ink)
	d.drawReveal()
}

func (d *duel) relaidNote() string {
	if d.rules.Twist() != game.Reshuffle {
		return words.NumbersAreBack.String()
	}
	return d.sharedBoard.relaidNote()
}

// drawTile draws nothing for a retired number, which leaves its digits on the table.
func (d *duel) drawTile(cell game.Cell) {
	p, r := d.UI, d.CellRect(cell)
	switch hunter := p.Seats[d.rules.Turn().Hunter()]; {
	case d.standsUp(cell):
		p.Raised(r, cellRadius, hunter.Bright, hunter.Deep)
	case d.rules.Owner(cell) != game.Nobody:
	case d.isRevealing():
		p.Raised(r, cellRadius, p.Track, p.Panel)
	default:
		d.sharedBoard.drawTile(cell)
	}
}

func (d *duel) fieldNumberColor(cell game.Cell) draw.Color {
	switch {
	case d.standsUp(cell):
	case d.rules.Owner(cell) != game.Nobody:
		return d.UI.Track
	case d.isRevealing():
		return d.UI.Quiet
	}
	return d.UI.Ink
}

func (d *duel) drawReveal() {
	p, turn := d.UI, d.rules.Turn()
	r, color := d.CellRect(turn.Target), p.Seats[turn.Hunter()].Bright
	p.Ring(r.Center(), 50, 5, color)
	tag := draw.Centered(r.Center(), 168, 38).Move(0, -72)
	if tag.Y < fieldRect.Y {
		tag = tag.Move(0, 144)
	}
	tag.X = min(max(tag.X, fieldRect.X-8), fieldRect.X+fieldRect.W+8-tag.W)
	p.Box(tag, 19, color)
	p.Label(tag.Grow(-10), words.ItWasHere.String(), 21, p.Ink, draw.AlignCenter)
}

// drawPanelSurface draws the bent squares last, as drawTiles does.
func (d *duel) drawPanelSurface(seat game.Seat) {
	p, colors, tension := d.UI, d.UI.Seats[seat], d.sheetTension(seat)
	p.Group = effects.WindowGroup // if 150 squares shook with the panel, their edges would flicker past the flash limit
	for _, bent := range [...]bool{false, true} {
		for square := range game.Cell(game.Squares) {
			r := d.squareRect(seat, square)
			p.Pose = d.Effects.Squares.Pose(seat, square)
			if (p.Pose != draw.Pose{}) != bent {
				continue
			}
			if !d.rules.IsMarked(seat, square) {
				p.Box(r, 5, p.Ink)
				p.Outline(r, 5, 1.5, p.Edge.Fade(0.4))
				p.Outline(r, 5, 2, p.Alert.Fade(min(4*tension, 0.4+0.6*tension)))
				continue
			}
			p.Claimed(seat, r, 5, colors.Deep.Mix(colors.Bright, d.Effects.Squares.Glow(seat, square)), colors.Bright)
		}
	}
	p.Pose = draw.Pose{}
}

func (d *duel) sheetTension(seat game.Seat) float32 {
	return d.Effects.Tension(float32(d.rules.Player(seat).Score) / game.Squares)
}

func (d *duel) drawPanel(seat game.Seat, paused bool) {
	p, panel, turn := d.UI, d.PanelRect(seat), d.rules.Turn()
	var text [24]byte
	score := d.panelLayout(seat).score
	p.Label(score.Move(0, -40), d.name(seat), 24, p.Seats[seat].Bright, draw.AlignCenter)
	p.Pose = d.Effects.Panels.ScorePose(seat, score)
	p.Counter(score, string(words.AppendOutOf(text[:0], d.rules.Player(seat).Score, game.Squares)), 36, p.Tile)
	p.Pose = draw.Pose{}
	d.drawCoins(seat, ui.Strip(panel, 506, 20))

	calling := turn.Caller == seat
	switch {
	case d.Match.IsOver() && seat == d.Match.Winner():
		d.drawState(panel, words.SheetFull.String(), words.RoundIsYours.String(), p.Seats[seat].Bright)
	case d.Match.IsOver():
		p.Label(ui.Strip(panel, 580, 40), words.NeverFound(words.Call(d.rules.Call())), 28, p.Tile, draw.AlignCenter)
	case turn.Stage == game.Picking && calling:
		d.drawState(panel, words.Caller.String(), words.PickThenMark.String(), p.Quiet)
		if d.Match.Stage() == play.Playing && !paused {
			d.drawOffer(seat)
		}
	case turn.Stage == game.Picking && turn.Since == d.Match.History.RoundStart():
		d.drawState(panel, words.Hunter.String(), words.ForCallingSecond.String(), p.Quiet)
	case turn.Stage == game.Picking:
		d.drawState(panel, words.Hunter.String(), words.GetReadyToHunt.String(), p.Quiet)
	case calling:
		d.drawMarking(seat)
	case turn.Stage == game.Stopped:
		d.drawState(panel, words.Found.String(), words.NowYouCall.String(), p.Seats[seat].Bright)
	default:
		d.drawHunting(seat)
	}
	if d.isLive() && !d.Match.IsOver() && turn.Stage != game.Stopped {
		verb := words.ToGuess
		if calling {
			verb = [...]words.Text{game.Picking: words.ToPick, game.Hunting: words.ToMark}[turn.Stage]
		}
		d.drawPressHint(seat, hintRect(panel), verb.String())
	}
	// The panel is full, so a handicap stands beside it.
	help := draw.Rect{X: fieldRect.X + (fieldRect.W-300)*float32(seat), Y: 109, W: 300, H: 18}
	p.Group = effects.WindowGroup
	p.Label(help, d.help(seat), 16, p.Seats[seat].Bright, [...]draw.Align{draw.AlignLeft, draw.AlignRight}[seat])
}

func hintRect(panel draw.Rect) draw.Rect { return ui.Strip(panel, 666, 28) }

func (d *duel) drawState(panel draw.Rect, headline, caption string, color draw.Color) {
	d.UI.Counter(ui.Strip(panel, 560, 50), headline, 50, d.UI.Tile)
	d.UI.Label(ui.Strip(panel, 622, 26), caption, 21, color, draw.AlignCenter)
}

func (d *duel) drawOffer(seat game.Seat) {
	p, turn, panel := d.UI, d.rules.Turn(), d.PanelRect(seat)
	card := draw.Rect{X: panel.X + 4, Y: 156, W: panel.W - 8, H: 152}
	p.Box(card, 18, p.Ink)
	p.Outline(card, 18, 3, p.Seats[seat].Bright)
	p.Label(ui.Strip(card, 180, 26), words.PickANumber.String(), 21, p.Tile, draw.AlignCenter)
	for i, number := range turn.Offer {
		r, face, lip, text := d.offerRect(seat, game.Cell(i)), p.Track, p.Panel, p.Tile
		if game.Cell(i) == turn.Highlighted {
			face, lip, text = p.Seats[seat].Bright, p.Seats[seat].Deep, p.Ink
			p.Outline(r.Grow(4), 17, 3, p.Tile)
		}
		p.Raised(r, 13, face, lip)
		p.Label(ui.Face(r).Grow(-4), number.Text(), 36, text, draw.AlignCenter)
	}
	d.drawBar(ui.Strip(card, 289, 8).Grow(-1), 1-float32(d.rules.Now()-turn.Since)/float32(game.PickTime), p.Seats[seat].Bright)
}

// drawBar is a timer that empties.
func (d *duel) drawBar(track draw.Rect, left float32, color draw.Color) {
	d.UI.Box(track, track.H/2, d.UI.Ink)
	track.W *= d.Effects.Gauge(left)
	d.UI.Box(track, track.H/2, color)
}

func (d *duel) drawMarking(seat game.Seat) {
	p, player, panel := d.UI, d.rules.Player(seat), d.PanelRect(seat)
	var text [24]byte
	count := draw.Rect{X: panel.X + 14, Y: 526, W: 88, H: 46}
	p.Counter(count, string(words.AppendCount(text[:0], player.Streak)), 46, p.Tile)
	p.Label(count.Move(0, 29), words.InARow.String(), 15, p.Tile, draw.AlignCenter)
	d.drawBar(draw.Rect{X: count.X, Y: 592, W: count.W, H: 7}, d.streakLeft(seat), p.Seats[seat].Bright)
	d.drawTier(seat, draw.Rect{X: panel.X + 112, Y: 540, W: 136, H: 42})

	caption := ui.Strip(panel, 622, 26)
	switch {
	case d.rules.Turn().Stage == game.Stopped:
		p.Label(caption, words.YourTurnToHunt.String(), 21, p.Tile, draw.AlignCenter)
	case d.sheetTension(seat) > 0:
		p.Pose = d.Effects.Squares.HeartPose(seat, caption)
		p.Counter(caption, string(words.AppendToGo(text[:0], game.Squares-player.Score)), 28, p.Tile)
		p.Pose = draw.Pose{}
	default:
		p.Label(caption, words.MarkMarkMark.String(), 21, p.Seats[seat].Bright, draw.AlignCenter)
	}

	if d.rules.Turn().Stage != game.Stopped {
		return
	}
	stamp := draw.Centered(d.sheetRect(seat).Center(), 212, 84)
	p.Pose = d.Effects.Squares.StopPose(stamp)
	p.Box(stamp.Grow(5), 23, p.Ink)
	p.Box(stamp, 18, p.Alert)
	p.Label(stamp, words.Stop.String(), 54, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

// drawThreat counts down the marker's last squares on the banner, where the hunter is looking.
func (d *duel) drawThreat() {
	p, turn := d.UI, d.rules.Turn()
	if turn.Stage != game.Hunting || d.sheetTension(turn.Caller) == 0 {
		return
	}
	var text [24]byte
	tag := draw.Rect{X: Banner.X + Banner.W - 156, Y: Banner.Y + 7, W: 144, H: 44}
	p.Pose = d.Effects.Squares.HeartPose(turn.Caller, tag)
	p.Box(tag, 14, p.Ink)
	p.Counter(tag.Grow(-8), string(words.AppendToGo(text[:0], game.Squares-d.rules.Player(turn.Caller).Score)), 26, p.Alert)
}

func (d *duel) drawHunting(seat game.Seat) {
	p, panel := d.UI, d.PanelRect(seat)
	caption, color := words.Hunting, p.Quiet
	if d.sheetTension(d.rules.Turn().Caller) > 0 {
		caption, color = words.Hurry, p.Alert
	}
	if left := d.lockLeft(seat); left > 0 {
		caption, color = words.LockedOut, p.Alert
		d.drawBar(ui.Strip(panel, 595, 6), left, p.Alert)
	}
	if d.hasMashed(seat) {
		caption, color = words.LookFirst, p.Tile
	}
	var text [24]byte
	d.drawState(panel, string(words.AppendSeconds(text[:0], d.rules.Now()-d.rules.Turn().Since, 1)), caption.String(), color)
}

// duelLesson shows a corner of a sheet beside a corner of the field.
func duelLesson(p *ui.Painter, corner draw.Vec, lesson Lesson) (call string, lines [3]string) {
	const side, marked = 5, 17
	for i := range side * side {
		r := draw.Rect{X: corner.X + 25*float32(i%side), Y: corner.Y + 25*float32(i/side), W: 23, H: 23}
		p.Card(r, 5, p.Ink)
		if i < marked {
			p.Claimed(0, r, 5, p.Seats[0].Deep, p.Seats[0].Bright)
		}
	}
	for i, number := range [...]game.Number{15, 52, 47, 38} {
		drawSampleTile(p, samplePlace(corner, 2+i%2+4*(i/2)), number, lesson.Twist)
	}
	drawCursor(p, 1, samplePlace(corner, sampleCursor))
	return words.SampleFind(sampleNumber(47, lesson.Twist)), [...]string{words.HowToCallAndMark.String(), words.HowToSwapRoles.String(), words.HowToFillSheet(game.Squares)}
}
