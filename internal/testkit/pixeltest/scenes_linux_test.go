package pixeltest

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	scale "golang.org/x/image/draw"

	"numberhunt/internal/app"
	"numberhunt/internal/testkit/playtest"
)

var sheetsDir = flag.String("sheets", "", "write every scene, and contact sheets of them, under this folder")

// A look is a window and the settings to see the scenes with.
type look struct {
	name          string
	width, height int
	option        playtest.Option
}

func plain(*app.Config) {}

func comfortable(c *app.Config) {
	c.Settings.LargerText, c.Settings.HighContrast = true, true
	reduced(c)
}

func looks() []look {
	if *sheetsDir == "" {
		return []look{{"plain", 800, 450, plain}}
	}
	all := []look{
		{"large-text", 1280, 720, func(c *app.Config) { c.Settings.LargerText = true }},
		{"high-contrast", 1280, 720, func(c *app.Config) { c.Settings.HighContrast = true }},
		{"reduced-motion", 1280, 720, reduced},
	}
	for _, size := range [][2]int{{800, 450}, {1280, 720}, {1024, 768}, {2560, 1080}, {3840, 2160}} {
		all = append(all, look{"plain", size[0], size[1], plain}, look{"comfort", size[0], size[1], comfortable})
	}
	return all
}

func TestEverySceneDraws(t *testing.T) {
	const columns, rows, thumbWidth = 3, 4, 640
	for _, l := range looks() {
		t.Run(fmt.Sprintf("%s-%dx%d", l.name, l.width, l.height), func(t *testing.T) {
			dir, thumb := filepath.Join(*sheetsDir, filepath.Base(t.Name())), image.Rect(0, 0, thumbWidth, thumbWidth*l.height/l.width)
			var sheet *image.RGBA
			for i, scene := range playtest.Scenes {
				p := shootList(scene.Open(l.option).List, l.width, l.height)
				if colors := p.countColors(); colors < 100 || p.drawCalls > mostDrawCalls {
					t.Errorf("%s has %d colours, in %d draw calls", scene.Name, colors, p.drawCalls)
				}
				if *sheetsDir == "" {
					continue
				}
				savePicture(t, filepath.Join(dir, scene.Name+".png"), p.RGBA)
				if i%(columns*rows) == 0 {
					sheet = image.NewRGBA(image.Rect(0, 0, columns*(thumb.Dx()+4), rows*(thumb.Dy()+4)))
				}
				scale.BiLinear.Scale(sheet, thumb.Add(image.Pt(i%columns*(thumb.Dx()+4), i/columns%rows*(thumb.Dy()+4))), p, p.Rect, scale.Src, nil)
				if (i+1)%(columns*rows) == 0 || i+1 == len(playtest.Scenes) {
					savePicture(t, fmt.Sprintf("%s-sheet%d.png", dir, 1+i/(columns*rows)), sheet)
				}
			}
		})
	}
}

// countColors also makes the picture opaque, as a window is.
func (p picture) countColors() int {
	seen := map[[3]byte]bool{}
	for i := 0; i < len(p.Pix); i += 4 {
		if p.Pix[i+3] = 255; len(seen) < 100 {
			seen[[3]byte(p.Pix[i:])] = true
		}
	}
	return len(seen)
}

func savePicture(t *testing.T, path string, picture image.Image) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture); err != nil {
		t.Fatal(err)
	}
}
