// Package art makes the files that a phone's page loads from the game's own drawing and tuning, so that none is copied.
// Only Open is safe outside the goroutine that draws the game.
package art

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"numberhunt/internal/phones/view"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// Folder is where the files are, beside the page.
const Folder = "art/"

// files has the content of each by its name. The game has only so many pictures, so none is forgotten.
var files sync.Map

// Open reads a file of the Folder.
func Open(name string) (content []byte, ok bool) {
	found, _ := files.Load(name)
	content, ok = found.([]byte)
	return content, ok
}

func publish(content []byte, extension string) view.File {
	sum := sha256.Sum256(content)
	name := fmt.Sprintf("%x.%s", sum[:8], extension)
	files.Store(name, content)
	return view.File(Folder + name)
}

// An Album draws a picture the first time that it is asked for. Its key must hold all that the picture depends on.
type Album[Key comparable] map[Key]view.File

// Picture is what paint draws in a rectangle of that size.
func (a Album[Key]) Picture(key Key, width, height float32, theme ui.Theme, paint func(*ui.Painter, draw.Rect)) view.File {
	if a[key] == "" {
		a[key] = picture(width, height, theme, paint)
	}
	return a[key]
}

func picture(width, height float32, theme ui.Theme, paint func(*ui.Painter, draw.Rect)) view.File {
	list, area := draw.NewList(), draw.Rect{W: width, H: height}
	paint(&ui.Painter{List: list, Theme: theme}, area)
	return publish(list.SVG(area), "svg")
}

type named struct {
	name  string
	theme ui.Theme
}

var (
	pictures = Album[named]{}
	faces    = Album[figures.Face]{}
)

// Picture is any drawing of the game's. The name must tell it from every other, in any language.
func Picture(name string, width, height float32, theme ui.Theme, paint func(*ui.Painter, draw.Rect)) view.File {
	return pictures.Picture(named{name, theme}, width, height, theme, paint)
}

// Face has room around the head for a badge, ears or a crown.
func Face(face figures.Face) view.File {
	return faces.Picture(face, 160, 160, ui.Theme{}, func(p *ui.Painter, r draw.Rect) {
		face.Draw(p.List, r.At(0.5, 0.6), 100)
	})
}
