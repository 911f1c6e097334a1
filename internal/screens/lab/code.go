package lab

import (
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

var codeRect = draw.Rect{X: bench.Left, Y: 432, W: bench.Stage.W, H: 220}

// code is the station's effect as a program, and what it was written from.
type code struct {
	snippet.Snippet
	listing listing
	source  source
}

type source struct {
	subject snippet.Subject
	feel    effects.Feel
	comment string // which changes with the language
}

// The button and the answer for each kind of web code.
var webWords = [...]struct{ copy, copied words.Text }{
	snippet.CSS:      {words.LabCopyCSS, words.LabCopiedCSS},
	snippet.WebAudio: {words.LabCopyWebAudio, words.LabCopiedWebAudio},
}

// rewriteCode brings the code up to date.
func (l *lab) rewriteCode() {
	now := source{l.station.Subject(), l.bench.FeelInForce(), words.LabAtThePress.String()}
	if now == l.code.source {
		return
	}
	l.code.source, l.code.Snippet = now, snippet.Write(now.subject, l.bench.Trials.Figures())
	l.code.listing.Set(l.code.Lines)
}

// copyRect is the place of a button at the top of the code, counted from the right.
func copyRect(place float32) draw.Rect {
	const width, gap = 226, 6
	return draw.Rect{X: codeRect.X + codeRect.W - (width+gap)*(place+1), Y: codeRect.Y + gap, W: width, H: 34}
}

func (l *lab) codeCard(action input.Action) {
	p := l.UI
	p.Box(codeRect, 16, p.Ink.Mix(draw.Hex(0), 0.5))
	p.Outline(codeRect, 16, 2, p.Track)
	p.Label(draw.Rect{X: codeRect.X + 20, Y: copyRect(0).Y, W: 170, H: copyRect(0).H}, l.code.File, 20, p.Tile, draw.AlignLeft)
	goRect, hasWeb := copyRect(0), l.code.Web != snippet.NoWeb
	if hasWeb {
		goRect = copyRect(1)
	}
	if l.button(action, "copy-go", goRect, copyShortcut, words.LabCopyGo, false) {
		l.copy(goRect, l.code.Program, words.LabCopiedGo(l.code.File))
	}
	if web := webWords[l.code.Web]; hasWeb && l.button(action, "copy-web", copyRect(0), webShortcut, web.copy, false) {
		l.copy(copyRect(0), l.code.WebCode, web.copied.String())
	}
	l.code.listing.Draw(&p.Painter, draw.Rect{X: codeRect.X + 22, Y: codeRect.Y + 42, W: codeRect.W - 38, H: codeRect.H - 48})
}

func (l *lab) copy(button draw.Rect, text, answer string) {
	l.Clipboard.SetClipboard(text)
	l.UI.Squash(button)
	l.bench.Prefs.Announce(answer)
}
