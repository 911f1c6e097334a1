package settings

import (
	"numberhunt/game"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

var (
	languages   = words.Languages()
	sampleCalls = [...]game.Call{
		{Kind: game.CallOver, Operands: [2]game.Number{75}},
		{Kind: game.CallBetween, Operands: [2]game.Number{30, 55}},
		{Kind: game.CallMultiples, Operands: [2]game.Number{8}},
	}
)

// languageRows has a key for each language, under its own name, so that anyone can find theirs.
func (s *screen) languageRows(rows *screens.Form) {
	const height, gap = 80, 12
	s.languageKey(rows.Next(height), words.SystemLanguage, words.FollowTheSystem(s.prefs.SystemLanguage))
	row := rows.Next(height)
	for i, language := range languages {
		s.languageKey(ui.Part(row, i, 2, gap), language, language.OwnName())
	}

	p := s.UI
	text := aside(p, words.Preview.String(), p.Panel)
	line := draw.Rect{X: text.X, Y: text.Y + 8, W: text.W, H: 62}
	for seat, call := range sampleCalls {
		p.Raised(line, 14, p.Seats[seat].Bright, p.Seats[seat].Deep)
		p.Label(ui.Face(line).Grow(-12), words.Call(call), 28, p.Ink, draw.AlignCenter)
		line.Y += line.H + gap
	}
	text.Y = line.Y + 8
	p.Paragraph(text, words.TranslationsNote.String(), 16, p.Quiet, draw.AlignCenter)
}

func (s *screen) languageKey(r draw.Rect, language words.Language, name string) {
	if s.UI.Option(ui.Name(language.Code()), r, name, s.prefs.Language == language) {
		s.prefs.Language = language
	}
}
