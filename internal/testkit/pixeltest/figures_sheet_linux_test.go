package pixeltest

import (
	"time"

	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

var sheetTheme = ui.NewTheme(false, false)

func blankSheet() *draw.List {
	list := draw.NewList()
	list.Reset(sheetTheme.Ink)
	return list
}

var expressions = []figures.Face{
	{}, {Gaze: draw.Vec{X: -1, Y: 0.5}}, {Blink: 1}, {Grin: 0.4}, {Grin: 0.8, Gaze: draw.Vec{X: 1}},
	{Fired: 1}, {Wince: 1}, {Cheer: 1, Tilt: -0.1}, {Sulk: 0.5}, {Sulk: 1},
}

// portraitSheet has every face, emblem and medal, and the signs.
func portraitSheet() *draw.List {
	list := blankSheet()
	for column, face := range expressions {
		for row := range 3 {
			face.Look, face.Robot = figures.Seats[(row+column/3)%len(figures.Seats)], row == 2
			at := draw.Vec{X: 75 + 125*float32(column), Y: 110 + 145*float32(row)}
			face.Draw(list, at, 88)
			if face.Fired > 0 && row != 1 {
				figures.Crown(list, figures.CrownBase(at, 88), 62, -0.12)
			}
		}
	}
	for medal := range figures.MagnetMedal + 1 {
		medal.Draw(list, draw.Vec{X: 56 + 76*float32(medal), Y: 530}, 33, figures.Seats[medal%4])
	}
	for seat, look := range figures.Seats {
		x := float32(seat)
		tile := draw.Rect{X: 900 + 90*x, Y: 490, W: 62, H: 56}
		list.Box(tile, 10, look.Claimed)
		look.Emblem.Draw(list, tile.Center(), 15, look.Color)
		figures.CursorFlames(list, tile.Grow(4), 1, look, 0)
		list.Outline(tile.Grow(4), 14, 4, look.Color)
		figures.Face{Look: look, Grin: x / 3, Robot: seat == 2}.Draw(list, tile.At(0.5, 1.7), 36)
		figures.Stamp(list, draw.Rect{X: 30 + 170*x, Y: 645, W: 150, H: 40}, []string{"ON FIRE", "BLAZING", "HOT", "WARM"}[seat], look)
	}
	figures.Banner(list, draw.Rect{X: 730, Y: 635, W: 520, H: 60}, "MATCH POINT", figures.Seats[0].Color, 1)
	return list
}

const sheetRadius = 24

var tallPanel = draw.Rect{X: 14, Y: 14, W: 220, H: 692}

// hotPanel is a player's panel as a match would stack it.
func hotPanel(list *draw.List, panel draw.Rect, flames float32, look figures.Look, now time.Duration) {
	list.Box(panel, sheetRadius, sheetTheme.Panel)
	figures.PanelGlow(list, panel, sheetRadius, 1, look)
	figures.Flames(list, panel, sheetRadius, flames, look, now)
	figures.Embers(list, panel, 0.4+0.6*flames, look, now)
	list.Outline(panel, sheetRadius, 4, look.Color)
	figures.Face{Look: look, Grin: 0.3 + flames, Fired: 10 * (flames - 0.9)}.Draw(list, panel.At(0.5, 0).Add(draw.Vec{Y: 80}), 72)
	list.Text(panel.At(0.5, 0).Add(draw.Vec{Y: 190}), "88", figures.Outlined(draw.Style{Size: 96, Color: sheetTheme.Tile}))
}

// heatSheet has the fire of each seat at several heights, over the rays.
func heatSheet(now time.Duration) *draw.List {
	list := blankSheet()
	figures.Rays(list, draw.Vec{X: 640, Y: 360}, 100, 1, figures.Seats[0], figures.Seats[1], now)
	hotPanel(list, tallPanel, 1, figures.Seats[0], now)
	hotPanel(list, tallPanel.Move(1032, 0), 1, figures.Seats[1], now)
	short := draw.Rect{X: 270, Y: 14, W: 220, H: 336}
	hotPanel(list, short, 1, figures.Seats[2], now)
	hotPanel(list, short.Move(0, 356), 0.35, figures.Seats[0], now)
	hotPanel(list, short.Move(520, 0), 1, figures.Seats[3], now)
	list.Box(short.Move(520, 356), sheetRadius, sheetTheme.Panel)
	figures.Smoke(list, short.Move(520, 356), 0.4)
	figures.Spotlight(list, draw.Vec{X: 640, Y: 360}, 150, 1, figures.Seats[2])
	figures.Face{Look: figures.Seats[2], Grin: 0.6}.Draw(list, draw.Vec{X: 640, Y: 360}, 130)
	return list
}
