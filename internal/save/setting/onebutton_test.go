package setting

import (
	"slices"
	"strings"
	"testing"

	"numberhunt/input"
)

func TestGAndPGiveWayWithoutAWarning(t *testing.T) {
	for _, text := range []string{
		"wasd_press = \"G\"\narrows_up = \"P\"",
		"key1_press = \"G\"\nkey2_press = \"P\"\nwasd_press = \"G\"\narrows_up = \"P\"",
	} {
		got, warnings := load(folderWith(t, text))
		for slot, want := range map[input.Slot]input.Control{
			{Device: input.WASD, Verb: input.Press}: 'G', {Device: input.Arrows, Verb: input.Up}: 'P',
			{Device: input.Key1, Verb: input.Press}: 'H', {Device: input.Key2, Verb: input.Press}: 'O',
		} {
			if keys := got.Bindings.Controls(slot); !slices.Equal(keys, []input.Control{want}) || len(warnings) > 0 {
				t.Errorf("%q: %v has %v, with warnings %q", text, slot, keys, warnings)
			}
		}
	}
}

func TestTheOneButtonIsReadAsPeopleTypeIt(t *testing.T) {
	for text, want := range map[string]input.Switch{
		`one_button = "pad2:B"`:              {Device: input.Pad2, Control: input.PadB},
		"\ufeffOne Button = WASD: space\r\n": {Device: input.WASD, Control: input.KeySpace},
		`one_button = "mouse:left button"`:   {Device: input.Mouse, Control: input.MouseLeft},
		"one_button = OFF":                   {},
	} {
		got, warnings := load(folderWith(t, text))
		again, _ := load(folderWith(t, Encode(got)))
		if got.Switch != want || again.Switch != want || len(warnings) > 0 {
			t.Errorf("%q gave %v, then %v, with warnings %q", text, got.Switch, again.Switch, warnings)
		}
	}
	for _, bad := range []string{"true", `"pad1:Space"`, `"G"`, `"key1:"`} {
		got, warnings := load(folderWith(t, "one_button = "+bad))
		if got != Defaults() || len(warnings) != 1 || !strings.Contains(warnings[0], "pad1:A") {
			t.Errorf("%s gave %v, with warnings %q", bad, got.Switch, warnings)
		}
	}
}

func TestEveryControlComesBackFromTheFileAsTheOneButton(t *testing.T) {
	for _, device := range []input.Device{input.Key1, input.Mouse, input.Pad3} {
		for control := range input.PadUp + 32 {
			if !device.Has(control) || control.String() == "" {
				continue
			}
			want := input.Switch{Device: device, Control: control}
			got, warnings := load(folderWith(t, "one_button = "+onlyButton().Write(&Settings{Switch: want})))
			if got.Switch != want || len(warnings) > 0 {
				t.Errorf("%v came back as %v, with warnings %q", want, got.Switch, warnings)
			}
		}
	}
}
