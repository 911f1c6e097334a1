package e2e

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/internal/testkit/playtest"
)

func (d *desk) simulate(flags string) string {
	d.Helper()
	stdout, stderr, exit := d.call(append([]string{"simulate"}, strings.Fields(flags)...)...)
	if exit != 0 || stderr != "" {
		d.Fatalf("%s: exit %d, %s", flags, exit, stderr)
	}
	return stdout
}

func (d *desk) listFiles() (paths []string) {
	d.must(filepath.WalkDir(d.dir, func(path string, _ fs.DirEntry, err error) error {
		paths = append(paths, path)
		return err
	}))
	return paths
}

func TestSimulateNeedsNoDisplayAndTouchesNoFile(t *testing.T) {
	d := bareDesk(t)
	plain := d.simulate("--seed 4")
	d.writeConfig("settings.toml", "mode = \"sprint\"\ntwist = \"sums\"\nrounds = 1\n")
	before := d.listFiles()
	if d.simulate("--seed 4") != plain || d.simulate("--mode race --p1 bot:normal --p2 bot:normal --rounds 2 --matches 1 --seed 4") != plain {
		t.Error("the output is not that of the documented defaults")
	}
	if !strings.Contains(plain, `"victory_lap"`) {
		t.Error("the match was not played under the latest rules")
	}
	for _, mode := range game.Modes() {
		ends := playtest.ParseLog([]byte(d.simulate("--p1 bot:easy --p2 bot:hard --rounds 3 --matches 20 --seed 1 --mode " + mode.String()))).Of("match_end")
		hardWins := slices.DeleteFunc(slices.Clone(ends), func(end playtest.Line) bool { return !slices.Equal(end.Winners, []int{2}) || end.Rounds[1] != 3 })
		if len(ends) != 20 || len(hardWins) < 18 {
			t.Errorf("%s: the hard bot won %d of %d", mode, len(hardWins), len(ends))
		}
	}
	if end := playtest.ParseLog([]byte(d.simulate("--mode rush --p2 none"))).Last("match_end"); end.At != 45_000 || !slices.Equal(end.Rounds, []int{1}) {
		t.Errorf("alone: %+v", end)
	}
	if after := d.listFiles(); !slices.Equal(after, before) {
		t.Errorf("%v became %v", before, after)
	}
}

func TestSimulateRefusesWhatItCannotDo(t *testing.T) {
	d := bareDesk(t)
	for flags, remedy := range map[string]string{
		"--matches 0": "1 or more", "--matches -3": "1 or more", "--matches many": "1 or more", "5": "not a flag",
		"--p1 mouse": "only bots", "--p2 pad1": "only bots", "--mode duel --p2 none": "two players", "--mode chess": "use race",
		"--event-log x.jsonl": "leave out --event-log", "--size 800x450": "leave out --size", "--rounds 10": "1 to 9",
	} {
		d.expectOneLine(2, remedy, append([]string{"simulate"}, strings.Fields(flags)...)...)
	}

	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	d.must(err)
	defer full.Close()
	var stderr strings.Builder
	cmd := d.command(binary, "simulate")
	cmd.Stdout, cmd.Stderr = full, &stderr
	_ = cmd.Run() // the exit code says it all
	if exit := cmd.ProcessState.ExitCode(); exit != 1 || !strings.Contains(stderr.String(), "no space left") {
		t.Errorf("on a full disk: exit %d, %s", exit, &stderr)
	}
}
