package input

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestOneKeyDevicesPressAndAreNeitherPadsNorSetsOfKeys(t *testing.T) {
	m := NewMapper()
	expect(t, feed(m, down('G'), down('P')), "key1 press 0, key2 press 0")
	for _, key := range []Device{Key1, Key2} {
		if key.IsPad() || key.IsKeys() || !m.Present(key) || !slices.Equal(key.Verbs(), []Verb{Press}) {
			t.Errorf("%s is not a single key", key)
		}
	}
	if Pad1 != 4 || Pad4 != 7 {
		t.Errorf("the pads' released values have moved: %d to %d", Pad1, Pad4)
	}
}

func TestOneKeyDevicesGiveWayToAnyBindings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := DefaultBindings()
		free := rapid.Permutation(slices.Concat(usualKeys[Key1], usualKeys[Key2])).Draw(t, "keys")
		for _, verb := range WASD.Verbs() {
			count := min(len(free), rapid.IntRange(0, MaxControls).Draw(t, "count"))
			b.Set(Slot{WASD, verb}, free[:count]...)
			free = free[count:]
		}
		before := b
		b.GiveWay()
		if b.controls[WASD] != before.controls[WASD] {
			t.Fatal("the player's own keys changed")
		}
		for device, usual := range usualKeys {
			key := b.Controls(Slot{device, Press})[0]
			if slot, _ := b.find(WASD, key); slot.Device != device {
				t.Fatalf("%s is left on %s, which %s hears", device, key, slot.Device)
			}
			if slices.Contains(free, usual[0]) && key != usual[0] {
				t.Fatalf("%s left %s for no reason", device, usual[0])
			}
		}
	})
}

func TestAKeyChosenForAOneKeyDeviceDoesNotGiveWay(t *testing.T) {
	b := DefaultBindings()
	b.Set(Slot{Key1, Press}, 'Q')
	if rival, _ := b.Rival(Slot{WASD, Up}, 'Q'); rival.Device != Key1 {
		t.Errorf("the rival is %s", rival.Device)
	}
}

func TestAnyControlCanBeTheSwitch(t *testing.T) {
	for control := range controlCount {
		if control.String() == "" {
			continue
		}
		m := NewMapper()
		only := SwitchOf(feed(m, plug(0), down(control))[1])
		m.SetSwitch(only)
		expect(t, feed(m, down(control)), only.Device.String()+" press 0")
		if read, ok := ParseSwitch(only.String()); !ok || read != only || !only.Device.Has(control) {
			t.Errorf("%s reads back as %s", only, read)
		}
	}
}

func TestASwitchOnOnePadLeavesTheOthersAlone(t *testing.T) {
	m := NewMapper()
	m.SetSwitch(Switch{Pad2, PadStart})
	expect(t, feed(m, plug(0), plug(1), button(0, PadStart), button(1, PadStart))[2:], "pad1 start 0, pad2 press 0")
}
