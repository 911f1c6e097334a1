package icon

import (
	"image/color"
	"testing"
)

func TestEverySizeShowsTheNumberAndBothPlayers(t *testing.T) {
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		picture, pixels := Draw(size), map[color.RGBA]int{}
		for i := range size * size {
			pixels[picture.RGBAAt(i%size, i/size)]++
		}
		for _, pure := range []color.RGBA{ink, cream, amber, blue} {
			if pixels[pure] < size*size/50 {
				t.Errorf("at %d pixels, only %d are %v", size, pixels[pure], pure)
			}
		}
		if corner, edge := picture.RGBAAt(0, 0), picture.RGBAAt(size/2, 0); corner.A != 0 || edge.A != 0xFF {
			t.Errorf("at %d pixels, the corner is %v and the edge %v", size, corner, edge)
		}
	}
}
