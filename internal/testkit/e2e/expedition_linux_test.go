package e2e

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
)

func TestAnExpeditionFromAFlagSurvivesAKill(t *testing.T) {
	d := newDesk(t)
	d.writeConfig(save.SettingsName, "mode = expedition\ntrail = summit")
	g := d.launch("--mode", "expedition", "--trail", "stroll", "--p2", "none", "--seed", "5")
	g.untilFirstCall()
	if goal := g.log().Last("goal"); goal.Board != 1 || goal.Scored != 20 || goal.Hearts != 2 {
		t.Fatalf("the first goal is %+v", goal)
	}
	for g.log().Last("mark").Score < 20 {
		g.clickRightCell()
	}
	g.until("the doubled time", func() bool { return len(g.log().Of("double_points")) > 0 })
	g.until("an offer", func() bool { return len(g.log().Of("perk_offer")) > 0 })
	offer := g.log().Last("perk_offer")
	if pick := g.expect("perk", func() { g.keys("Return") }); g.log().Last("match_end").At != 30_000 || pick.Name != offer.Names[1] {
		t.Fatalf("the board ended %+v, and Enter took %s from %v", g.log().Last("match_end"), pick.Name, offer.Names)
	}
	g.until("the run and its records on disk", func() bool {
		return strings.Contains(d.readConfig(save.ExpeditionName), offer.Names[1]) && strings.Contains(d.readConfig(save.RecordsName), offer.Names[1])
	})
	g.must(g.cmd.Process.Kill())
	_ = g.cmd.Wait() // it reports the kill

	replays, _ := filepath.Glob(d.config().Path("replays/*.json"))
	if len(replays) != 1 {
		t.Fatalf("the replays are %v", replays)
	}
	d.expectText(d.run(binary, "replay", replays[0], "--verify"), `"match_end"`)

	g = d.launch()
	g.keys("Return")
	g.untilScreen("perks")
	if goal := g.expect("goal", func() { g.keys("Return") }); goal.Board != 2 || goal.Scored != 40 || goal.Hearts != 2 {
		t.Errorf("the run went on with %+v", goal)
	}
	g.quit()
}

func TestSimulatedExpeditionsAddUp(t *testing.T) {
	const flags, runs = "--mode expedition --p2 none --seed 1 --matches 8", 8
	d := bareDesk(t)
	output := d.simulate(flags)
	if d.simulate(flags+" --trail hike") != output {
		t.Error("the trail is not hike unless given")
	}
	var goal, offer playtest.Line
	passed, total, score, hearts, picks, finished := 0, 0, 0, 2, 0, 0
	log := playtest.ParseLog([]byte(output))
	for _, line := range log {
		isRight := true
		switch line.Type {
		case "goal":
			goal, score = line, 0
			isRight = line.Board == passed+1 && line.Hearts == hearts && picks == passed && line.Scored == []int{40, 80, 130, 200, 320, 500, 800, 1300}[passed]
		case "mark":
			score += line.Scored
		case "twist":
			isRight = goal.Board%4 == 0
		case "match_end":
			if isRight = line.At == 30_000; score >= goal.Scored {
				passed, total = passed+1, total+score
			} else {
				hearts--
			}
		case "perk_offer":
			offer, isRight = line, len(line.Names) == 3
		case "perk":
			picks, isRight = picks+1, slices.Contains(offer.Names, line.Name)
		case "expedition_end":
			isRight = line.Boards == passed && line.Total == total && line.Finished == (passed == 8) && line.Finished == (hearts > 0)
			finished += passed / 8
			passed, total, hearts, picks = 0, 0, 2, 0
		}
		if !isRight {
			t.Fatalf("%+v after %d boards, %d picks and %d points, with %d hearts", line, passed, picks, total, hearts)
		}
	}
	if ends := len(log.Of("expedition_end")); ends != runs || finished == 0 || finished == runs {
		t.Errorf("%d of %d runs were finished; want %d runs, with both endings", finished, ends, runs)
	}
	for flags, remedy := range map[string]string{
		"--trail stroll": "use --mode expedition", "--mode expedition --trail moon": "stroll, hike or summit",
		"--mode expedition --twist sums": "leave out --twist", "--mode expedition --numbers 20": "leave out --numbers",
	} {
		d.expectOneLine(2, remedy, append([]string{"simulate"}, strings.Fields(flags)...)...)
	}
}
