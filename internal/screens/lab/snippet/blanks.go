package snippet

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"path"
	"strconv"
	"strings"
	"time"

	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// blanks are what the templates can ask for, by name.
type blanks map[string]string

func blanksFor(s Subject, f *effects.Figures) blanks {
	folder := either(s.Technique == "sound", "audio", "render/juice")
	b := blanks{
		"technique": s.Technique, "folder": folder, "package": path.Base(folder),
		"atPress": words.LabAtThePress.String(), "eachFrame": words.LabInEachFrame.String(),
		"streak": strconv.Itoa(s.Streak), "tiers": "juice.Tiers{" + list(f.Tiers, ", ", strconv.Itoa) + "}", "tierHold": ms(f.TierHold),
	}
	b.addSquash(s, f)
	b.addShake(s.Shake)
	b.addBurst(s, f)
	b.addSound(s, f)
	b.addWave(s, f)
	b.addHeat(s, f)
	return b
}

func (b blanks) addSquash(s Subject, f *effects.Figures) {
	squash, easing := f.Squash, f.Squash.Easing
	b["depth"], b["squashLength"], b["keys"] = number(f.Depth), ms(squash.Length), keyframes(squash.Keys)
	b["easing"] = "cubic-bezier(" + list([]float32{easing.X1, easing.Y1, easing.X2, easing.Y2}, ", ", number) + ")"
	b["anchor"], b["anchorPercent"] = either(f.Centred, "0.5", "1"), either(f.Centred, "50%", "100%")
	b["readSquash"] = either(f.Uniform,
		"_, height, _ := squash.At(pressed.Age())\n"+shownMark+"\t\twidth := height", "width, height, _ := squash.At(pressed.Age())")

	squash = held(squash, s.Hold)
	b["hold"], b["heldLength"], b["heldKeys"] = ms(s.Hold), ms(squash.Length), keyframes(squash.Keys)
	b["skipToImpact"] = either(s.Hold > 0, ".Delayed(-squash.Impact())", "")
}

// held is a squash that starts at its flattest pose, and stays there through a hitstop.
func held(squash juice.Squash, hold time.Duration) juice.Squash {
	if hold == 0 {
		return squash
	}
	length, keys := hold+squash.Length-squash.Impact(), append([]juice.Key{squash.Keys[1]}, squash.Keys[1:]...)
	for i := range keys {
		keys[i].At = 1 - (1-keys[i].At)*float32(squash.Length)/float32(length)
	}
	keys[0].At = 0
	return juice.Squash{Length: length, Keys: keys}
}

func keyframes(keys []juice.Key) string {
	return list(keys, "", func(k juice.Key) string {
		return fmt.Sprintf("\n  %s { scale: %s %s; }", percent(k.At), number(k.Width), number(k.Height))
	})
}

func (b blanks) addShake(shake juice.Shake) {
	const swings = 5
	b["shakeLength"], b["shakeSlide"], b["shakeDegrees"] = ms(shake.Length), number(shake.Slide), number(shake.Degrees)
	for swing := range time.Duration(swings + 1) {
		slide, degrees := shake.At(shake.Length * swing / swings)
		b["swings"] += fmt.Sprintf("\n  %s { translate: %spx; rotate: %sdeg; }", percent(float32(swing)/swings), number(slide), number(degrees))
	}
}

func (b blanks) addBurst(s Subject, f *effects.Figures) {
	burst, random := f.Burst, rand.New(rand.NewPCG(s.Seed, 0))
	b["piecesBase"], b["piecesPerTier"] = number(f.Pieces.Base), number(f.Pieces.PerTier)
	b["spreadBase"], b["spreadPerTier"] = number(f.Spread.Base), number(f.Spread.PerTier)
	b["burstPieces"], b["burstSpread"], b["burstSize"] = number(burst.Pieces), number(burst.Spread), number(burst.Size)
	b["seed"], b["burstCount"], b["burstRandom"] = fmt.Sprint(s.Seed), strconv.Itoa(burst.Count()), strconv.FormatBool(burst.Random)
	var rules []string
	for i := range burst.Count() {
		p := burst.Piece(i, random)
		rules = append(rules, fmt.Sprintf(".burst > i:nth-child(%d) { --to: %spx %spx; --size: %spx; --spin: %srad; --life: %sms;%s }",
			i+1, number(p.X), number(p.Y), number(p.Size), number(p.Spin), ms(p.Life), either(p.Round, " border-radius: 50%;", "")))
	}
	b["pieces"] = strings.Join(rules, "\n")
}

func (b blanks) addSound(s Subject, f *effects.Figures) {
	pop := f.Voicing.Pop
	played := pop.AtStreak(s.Streak)
	b["tone"], b["oscillator"] = [...]string{"Sine", "Square", "Triangle", "Saw"}[pop.Wave], [...]string{"sine", "square", "triangle", "sawtooth"}[pop.Wave]
	b["hz"], b["hzPerStep"], b["detune"] = number(pop.Hz), number(pop.AtStreak(1).Hz-pop.AtStreak(0).Hz), number(pop.Detune)
	b["glideTo"], b["glide"] = number(pop.GlideTo), fmt.Sprintf("%.6g", cmp.Or(played.GlideTo/played.Hz, 1))
	b["popLength"], b["popSeconds"], b["noDucking"] = ms(pop.Length), number(pop.Length.Seconds()), strconv.FormatBool(f.Voicing.NoDucking)
	b["gain"], b["duckedGain"] = either(f.Silent, "0", "0.9"), either(f.Silent, "0", "0.4")
	b["play"] = either(f.Silent, "_ = voicing", fmt.Sprintf("mixer.PlayVoiced(audio.Sound{Cue: audio.Pop, Streak: %d}, voicing)", s.Streak))
}

func (b blanks) addWave(s Subject, f *effects.Figures) {
	b["waveSpeed"], b["waveReach"], b["waveFade"] = number(f.Wave.Speed), number(f.Wave.Reach), ms(f.Wave.Fade)
	b["chain"], b["gap"] = strconv.Itoa(s.Chain), ms(min(f.ChainGap, f.LongestChain/time.Duration(max(s.Chain, 1))))
	b["distances"] = list([]float32{s.Pitch, 2 * s.Pitch, 3 * s.Pitch}, ", ", number)
	b["holdChain"] = either(s.Chain >= f.ShortestHeldChain, "\n"+shownMark+"\tclock.Hold("+ms(f.TierHold)+" * ms)", "")
}

func (b blanks) addHeat(s Subject, f *effects.Figures) {
	rgb := func(c draw.Color) string { return fmt.Sprintf("%d, %d, %d", c.R, c.G, c.B) }
	b["flames"] = list(f.Blazes[:], ", ", func(blaze effects.Blaze) string { return number(blaze.Flames) })
	b["lamp"] = fmt.Sprintf("X: %s, Y: %s, W: %s, H: %s", number(s.Lamp.X), number(s.Lamp.Y), number(s.Lamp.W), number(s.Lamp.H))
	b["rest"], b["beat"] = rgb(s.Rest), ms(s.Beat)
	var changes []string
	if s.Hue.A > 0 {
		changes = append(changes, `{"hue", `+rgb(s.Hue)+"}")
	}
	if s.Light.A > 0 {
		changes = append(changes, `{"light", `+rgb(s.Light)+"}")
	}
	b["changes"] = strings.Join(changes, ", ")
}

// number has at most three decimals, and no more than it needs.
func number[T float32 | float64](x T) string {
	return strconv.FormatFloat(math.Round(1000*float64(x))/1000+0, 'f', -1, 64)
}

func percent(share float32) string { return number(100*float64(share)) + "%" }

func ms(d time.Duration) string { return number(float64(d) / float64(time.Millisecond)) }

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func list[T int | float32 | juice.Key | effects.Blaze](items []T, between string, spell func(T) string) string {
	spelled := make([]string, len(items))
	for i, item := range items {
		spelled[i] = spell(item)
	}
	return strings.Join(spelled, between)
}
