package pads

import (
	"testing"

	"numberhunt/input"
)

const switchProGUID = "030000007e0500000920000011810000"

func TestEachButtonActsAndIsNamedAsItIsPrinted(t *testing.T) {
	const swapped, copied = switchProGUID + ",Mine,a:b1,b:b0,leftx:a0,lefty:a1", switchProGUID + ",Copied,a:b0,b:b1,leftx:a0,lefty:a1"
	for name, c := range map[string]struct {
		guid   GUID
		line   string
		a, b   int       // the device's own buttons
		labels [4]string // of A, B, Start and LT
	}{
		"Xbox":                      {xbox360GUID, "", 0, 1, [4]string{"A", "B", "Start", "LT"}},
		"Switch Pro":                {switchProGUID, "", 1, 0, [4]string{"A", "B", "+", "ZL"}},
		"a line that swaps already": {switchProGUID, swapped, 1, 0, [4]string{"A", "B", "+", "ZL"}},
		"a copy of the usual line":  {switchProGUID, copied, 1, 0, [4]string{"A", "B", "+", "ZL"}},
		"SNES":                      {"050000007e0500001720000001800000", "", 1, 0, [4]string{"A", "B", "Start", "L2"}},
		"GameCube":                  {"03000000790000004318000010010000", "", 1, 2, [4]string{"A", "B", "Start", "L"}},
		"PS4":                       {sonyGUID, "", 0, 1, [4]string{"Cross", "Circle", "Options", "L2"}},
		"PS5":                       {"030000004c050000e60c000011810000", "", 0, 1, [4]string{"Cross", "Circle", "Options", "L2"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t, Hidden{})
			if c.line != "" {
				b = newTable(t, Hidden{}, c.line)
			}
			pad := b.plug(0, device("Wireless Controller", c.guid, 16, 1, 0, 0, -1, -1, -1, -1))
			tap(b, &pad.Buttons[c.a], 1)
			tap(b, &pad.Buttons[c.b], 1)
			b.expect("0 added", "0 A", "0 B")
			for i, button := range []input.Control{input.PadA, input.PadB, input.PadStart, input.PadLeftTrigger} {
				if got := b.Legend(0).Labels.Label(button); got != c.labels[i] {
					t.Errorf("%s is called %q", button, got)
				}
			}
		})
	}
}

func TestAPadThatWasSetUpHasOnlyWhatItWasAskedFor(t *testing.T) {
	b := newTable(t, Hidden{}, switchProGUID+",Switch,a:b0,start:b9,leftx:a0,lefty:a1")
	tap(b, &b.plug(0, xboxLike("Switch", switchProGUID)).Buttons[0], 1)
	b.expect("0 added", "0 A")
	if l := b.Legend(0); l.Has(input.PadB) || !l.Has(input.PadStart) || l.Labels.Label(input.PadA) != "Tap" {
		t.Errorf("its legend is %+v", l)
	}
}
