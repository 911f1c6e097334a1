package pixeltest

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"testing"

	"numberhunt/game"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// everyKindOfCall has operands that suit a board whose numbers go up to the highest.
func everyKindOfCall(highest game.Number) (calls []game.Call) {
	half := (highest + 1) / 2
	operands := map[game.CallKind][2]game.Number{
		game.CallExactly: {17}, game.CallOver: {highest - 4}, game.CallUnder: {10}, game.CallBetween: {5, half + 5},
		game.CallHasDigit: {1}, game.CallEndsIn: {4}, game.CallEndsInEither: {0, 6},
		game.CallEvenUnder: {half}, game.CallEvenOver: {half}, game.CallOddUnder: {half}, game.CallOddOver: {half},
		game.CallMultiples: {4}, game.CallFactors: {720},
		game.CallDigitSumUnder: {13}, game.CallDigitSumOver: {13}, game.CallDigitSumEither: {12, 13},
	}
	for kind := game.CallExactly; kind <= game.CallDigitSumEither; kind++ {
		calls = append(calls, game.Call{Kind: kind, Operands: operands[kind]})
	}
	return calls
}

func bannerAt(place int) draw.Rect {
	return draw.Rect{X: 100 + 560*float32(place/10), Y: 10 + 70*float32(place%10), W: hud.Banner.W, H: hud.Banner.H}
}

func callSheet(calls []game.Call, highest game.Number, largerText bool) *draw.List {
	p := ui.Painter{List: draw.NewList(), Theme: ui.NewTheme(false, largerText)}
	p.Reset(p.Ink)
	for place, call := range calls {
		p.Card(bannerAt(place), 20, p.Panel)
		hud.DrawCall(&p, bannerAt(place), call, highest)
	}
	return p.List
}

// pictureIn is the part of a banner that has no words.
func pictureIn(banner draw.Rect) image.Rectangle {
	return image.Rect(int(banner.X+banner.W)-182, int(banner.Y), int(banner.X+banner.W), int(banner.Y+banner.H))
}

func isLit(_ image.Point, c color.RGBA) bool { return c.R > 230 && c.G > 220 }

func TestEveryKindOfCallHasAPictureOfItsOwn(t *testing.T) {
	for _, highest := range game.NumberChoices() {
		calls, seen := everyKindOfCall(highest), map[string]game.CallKind{}
		sheet := shootList(callSheet(calls, highest, false), 1280, 720)
		for place, call := range calls {
			area := pictureIn(bannerAt(place))
			lit := sheet.find(area, isLit)
			for i := range lit {
				lit[i] = lit[i].Sub(area.Min)
			}
			if other, isTaken := seen[fmt.Sprint(lit)]; isTaken || len(lit) < 200 {
				t.Errorf("up to %d, kind %d has %d lit pixels, and looks like kind %d", highest, call.Kind, len(lit), other)
			}
			seen[fmt.Sprint(lit)] = call.Kind
		}
		if *sheetsDir != "" {
			small := shootList(callSheet(calls, highest, true), 800, 450)
			for name, p := range map[string]picture{"": sheet, "-small": small} {
				p.countColors()
				savePicture(t, filepath.Join(*sheetsDir, fmt.Sprintf("calls-%d%s.png", highest, name)), p.RGBA)
			}
		}
	}
}

func TestTheNumberLineIsScaledToTheBoard(t *testing.T) {
	const left, length = 12, 152 // of the line, in its picture
	for _, highest := range game.NumberChoices() {
		sheet := shootList(callSheet([]game.Call{{Kind: game.CallBetween, Operands: [2]game.Number{11, 20}}}, highest, false), 1280, 720)
		line := pictureIn(bannerAt(0))
		line.Min.Y += 38
		lit := bounds(sheet.find(line, isLit)).Sub(line.Min)
		from, to := left+length*10/int(highest), left+length*20/int(highest)
		if max(lit.Min.X-from, from-lit.Min.X, lit.Max.X-to, to-lit.Max.X) > 2 {
			t.Errorf("up to %d, 11 to 20 is lit from %d to %d, not %d to %d", highest, lit.Min.X, lit.Max.X, from, to)
		}
	}
}
