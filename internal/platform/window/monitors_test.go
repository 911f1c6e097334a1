package window

import "testing"

func TestAMonitorIsFoundAgain(t *testing.T) {
	present := []Monitor{"eDP-1 at 0,0", "HDMI-1 at 1920,0", "Generic PnP Monitor at -1280,0", "Generic PnP Monitor at 0,1080"}
	for saved, want := range map[Monitor]int{
		"": 0, "DP-2 at 1920,0": 0,
		"HDMI-1 at 1920,0": 1, "HDMI-1 at 0,0": 1, "hdmi-1": 1,
		"Generic PnP Monitor at -1280,0": 2, "Generic PnP Monitor at 0,1080": 3,
	} {
		if got := saved.indexIn(present); got != want {
			t.Errorf("%q is taken for %q", saved, present[got])
		}
	}
}
