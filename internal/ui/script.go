package ui

import (
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// A Script is the words of a picture in the order of their drawing, for reading aloud.
type Script struct {
	Lines []ScriptLine
	text  []byte
}

// A ScriptLine is a label, a paragraph or a keycap.
type ScriptLine struct {
	Text  []byte // valid until the script is cleared
	At    draw.Vec
	Size  float32
	IsKey bool
}

// Clear forgets what has been drawn, as when a card covers it. The script may be nil.
func (s *Script) Clear() {
	if s != nil {
		s.Lines, s.text = s.Lines[:0], s.text[:0]
	}
}

// Tell puts words in the script and draws nothing, for what only a picture shows. The largest are the screen's heading.
func (p *Painter) Tell(r draw.Rect, text string, size float32) {
	p.tell(ScriptLine{At: r.Center(), Size: size}, text)
}

func (p *Painter) tellKey(r draw.Rect, control input.Control) {
	if p.Script != nil {
		p.tell(ScriptLine{At: r.Center(), IsKey: true}, words.SignName(p.KeyName(control)))
	}
}

// tell copies the text, which may be in its caller's buffer.
func (p *Painter) tell(line ScriptLine, text string) {
	if s := p.Script; s != nil && text != "" {
		s.text = append(s.text, text...)
		line.Text = s.text[len(s.text)-len(text):]
		s.Lines = append(s.Lines, line)
	}
}

// Unspoken keeps what is drawn out of the script until its result is given to Respeak: defer p.Respeak(p.Unspoken()).
func (p *Painter) Unspoken() (script *Script) {
	script, p.Script = p.Script, nil
	return script
}

// Respeak ends an Unspoken.
func (p *Painter) Respeak(script *Script) { p.Script = script }
