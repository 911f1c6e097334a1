package e2e

import (
	"os"
	"strings"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/save/setting"
)

func (d *desk) readConfig(name string) string {
	text, _ := os.ReadFile(d.config().Path(name)) // empty while it is not there
	return string(text)
}

func (d *desk) sample(path string) string {
	text, err := os.ReadFile("../../../" + path)
	d.must(err)
	return string(text)
}

func TestFilesHarmedUnderTheRunningGameComeBack(t *testing.T) {
	d := newDesk(t)
	const settings, feel = "reduced_motion = 'on' # I get seasick\nvolume = 30\n", "pop_hz = 500\n"
	d.writeConfig(save.SettingsName, settings)
	d.writeConfig(save.FeelName, feel)
	d.writeConfig(save.RecordsName, d.sample("internal/save/records/testdata/records-v1.json"))
	g := d.launch("--rounds", "5")

	d.writeConfig(save.SettingsName, settings+"shake 30\n")
	g.run("xdotool", "windowfocus", "--sync", g.window)
	g.keys("m")
	g.until("the save", func() bool { return d.saved().Muted })
	d.writeConfig(save.FeelName, "")
	d.must(os.Remove(d.config().Path(save.RecordsName)))
	g.quit()

	want := setting.Defaults()
	want.ReducedMotion, want.Volume, want.Muted = setting.ReduceMotion, 30, true
	if d.saved() != want {
		t.Errorf("saved:\n%s", d.readConfig(save.SettingsName))
	}
	d.expectText(d.readConfig(save.SettingsName), "# I get seasick")
	d.expectText(d.readConfig("settings.toml.unreadable-1"), "shake 30")
	d.expectText(d.readConfig(save.FeelName), feel)
	d.expectText(d.readConfig(save.RecordsName), `"holder":"Zoë"`, `"wins":[1,0]`)
	d.expectText(g.stderr(), "settings.toml was damaged: line 3", "feel.toml lost", "records.json lost")
}

func TestNoFlagOverwritesTheGamesOwnFiles(t *testing.T) {
	d := bareDesk(t)
	const records, own = `{"version": 1}`, "one of the game's own files"
	replay := d.sample("game/replay/testdata/sprint-v1.json")
	d.writeConfig(save.RecordsName, records)
	d.must(os.Symlink(d.config().Path(save.RecordsName), d.path("link")))
	d.must(os.WriteFile(d.path("match.json"), []byte(replay), 0o600))

	d.expectOneLine(2, own, "--event-log", ".config/numberhunt/../numberhunt/records.json")
	d.expectOneLine(2, own, "lab", "--config-dir", "other", "--event-log", "link")
	d.expectOneLine(2, own, "--config-dir", "other", "--event-log", "other/settings.toml")
	d.expectOneLine(2, own, "sound", "pop", "--out", "link")
	d.expectOneLine(2, "the replay to be played", "replay", "match.json", "--event-log", "./match.json")
	d.env = append(d.env, "NUMBERHUNT_VITALS=link")
	d.expectOneLine(2, own, "--mute")

	if left, _ := os.ReadFile(d.path("match.json")); d.readConfig(save.RecordsName) != records || string(left) != replay {
		t.Error("a file was overwritten")
	}
}

func TestTheDoctorReportsEveryFileThatTheGameWouldWarnOf(t *testing.T) {
	d := bareDesk(t)
	d.writeConfig(save.SettingsName, "p1_name = 'Zo\xeb'")
	d.writeConfig(save.RecordsName, `{"version": 1, "times": [5]}`)
	d.writeConfig("records-2026.json", "{")
	d.writeConfig(save.PadMappingsName, "nonsense")
	d.must(os.Symlink(d.path("unplugged/feel.toml"), d.config().Path(save.FeelName)))
	d.must(os.Mkdir(d.config().Path(save.ReplaysName), 0o700))
	d.writeConfig("replays/cut.json", strings.SplitN(d.sample("game/replay/testdata/sprint-v1.json"), "seats", 2)[0])
	d.expectDiagnosis("not UTF-8", "records.json has damaged entries (1)", "records-2026.json is unreadable", "gamecontrollerdb.txt line 1",
		"feel.toml cannot be written", "cut.json cannot be played: it is cut short")
}

func TestWithNoSettingsFileTheTitleStartsOnRush(t *testing.T) {
	d := newDesk(t)
	g := d.launch()
	g.run("xdotool", "windowfocus", "--sync", g.window)
	g.keys("Return")
	g.untilScreen("setup")
	g.quit()
	d.expectText(d.readConfig(save.SettingsName), `mode = "rush"`)
}

func TestWhatAKillLeftIsGoneAfterTheNextStart(t *testing.T) {
	const leftover = ".records.json.123.new"
	d := newDesk(t)
	d.writeConfig(leftover, "{")
	d.launch()
	d.until("the leftover to go", func() bool {
		_, err := os.Stat(d.config().Path(leftover))
		return err != nil
	})
}
