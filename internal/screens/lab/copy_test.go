package lab_test

import (
	"bytes"
	"fmt"
	"go/format"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

const ms = time.Millisecond

// A trial is one station at one setting: the program that it copied, and a check of that
// program's output against the Lab, which has not been pressed since.
type trial struct {
	name, program string
	rig           *playtest.Rig
	check         func(*testing.T, *playtest.Rig, output)
}

// output is the numbers on each line that a program printed, and the folder that it ran in.
type output struct {
	lines  [][]float32
	folder string
}

// A click is on a row of a station, at a share of its track.
type click struct {
	row   words.Text
	along float32
}

var stations = []struct {
	name   string
	byHand []click // a setting that no preset has
	check  func(*testing.T, *playtest.Rig, output)
}{
	{"coin", []click{{words.LabParticles, 0.9}}, checkCoin},
	{"squash", []click{{words.LabAxes, 0.9}, {words.LabAnchor, 0.9}, {words.LabDepth, 0.7}}, checkSquash},
	{"hitstop", []click{{words.LabHoldFor, 0.9}, {words.LabHold, 0}}, checkHitstop},
	{"shake", []click{{words.LabShakeSize, 0.9}, {words.LabRotation, 0.9}, {words.LabSlides, 0.7}}, checkShake},
	{"particles", []click{{words.LabPattern, 0.9}, {words.LabCount, 0.375}}, checkParticles},
	{"sound", []click{{words.LabTone, 0.1}, {words.LabPitch, 1}, {words.LabGlide, 1}, {words.LabStreak, 0.7}}, checkSound},
	{"wave", []click{{words.LabWaveReach, 0.375}, {words.LabWaveSpeed, 0.11}, {words.LabChain, 0}}, checkWave},
	{"heat", []click{{words.LabHueLamp, 0.9}, {words.LabStreak, 1}}, checkHeat},
}

// settings has the preset that each starts from.
var settings = map[string]string{"dry": "dry", "subtle": "subtle", "too much": "too-much", "by hand": "ours"}

// setUp opens a station with a setting, and lets it come to rest.
func setUp(index int, setting string) *playtest.Rig {
	r := playtest.Title(playtest.OpenLab)
	r.Keys('1' + input.Control(index))
	r.ClickOn(settings[setting])
	if setting == "by hand" {
		for _, c := range stations[index].byHand {
			r.ClickAlong(string(c.row), c.along)
		}
	}
	for range 8 {
		r.Frame(r.Now+800*ms, nil)
	}
	return r
}

func TestWhatEachStationCopiesRunsAndMatchesTheLab(t *testing.T) {
	var trials []trial
	for index, station := range stations {
		for setting := range settings {
			r := setUp(index, setting)
			if station.name == "coin" || station.name == "particles" { // their code is about the latest press
				pressUpTo(r, 10)
			}
			r.Keys('C')
			trials = append(trials, trial{station.name + "/" + setting, r.Copied, r, station.check})
		}
	}
	binary := build(t, trials)
	for i, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			formatted, err := format.Source([]byte(trial.program))
			if err != nil || string(formatted) != trial.program {
				t.Errorf("gofmt gives %v and\n%s", err, formatted)
			}
			folder := t.TempDir()
			trial.check(t, trial.rig, output{numbersIn(run(t, folder, binary, strconv.Itoa(i))), folder})
		})
	}
}

func TestAProgramRunsInACheckoutAsItsHeadingSays(t *testing.T) {
	r := setUp(1, "by hand")
	r.Keys('C')
	file := filepath.Join(t.TempDir(), "squash.go")
	write(t, file, r.Copied)
	checkSquash(t, r, output{lines: numbersIn(run(t, "../../..", "go", "run", file))})
}

// heading is what a program says about using it in another module.
var heading = regexp.MustCompile(`copy the Go files in (\S+), without their tests, to a folder\s+// named (\w+)\. Then change the import (".+") to (".+")`)

const otherModule = "example.com/pinball"

// adopt does what a program's heading says, in a module that has another name.
func adopt(t *testing.T, project, program string) (changed string) {
	says := heading.FindStringSubmatch(program)
	if says == nil {
		t.Fatalf("the heading does not say how to use it:\n%s", program)
	}
	files, _ := filepath.Glob(filepath.Join("../../..", says[1], "*.go"))
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(file, "_test.go") {
			write(t, filepath.Join(project, says[2], filepath.Base(file)), string(text))
		}
	}
	return strings.ReplaceAll(program, says[3], strings.Replace(says[4], "YOUR/MODULE", otherModule, 1))
}

// build links all the programs into one, which is far quicker than linking each.
func build(t *testing.T, trials []trial) (binary string) {
	project := t.TempDir()
	run(t, project, "go", "mod", "init", otherModule)
	var imports, cases string
	for i, trial := range trials {
		name := fmt.Sprint("p", i)
		write(t, filepath.Join(project, name, "copied.go"), strings.Replace(adopt(t, project, trial.program), "package main", "package "+name, 1))
		write(t, filepath.Join(project, name, "run.go"), "package "+name+"\nfunc Run() { main() }")
		imports += fmt.Sprintf("import \"%s/%s\"\n", otherModule, name)
		cases += fmt.Sprintf("case \"%d\": %s.Run()\n", i, name)
	}
	write(t, filepath.Join(project, "main.go"), "package main\nimport \"os\"\n"+imports+"func main() { switch os.Args[1] {\n"+cases+"} }")
	run(t, project, "go", "mod", "tidy") // which fails if anything still imports the game
	binary = filepath.Join(project, "programs.exe")
	run(t, project, "go", "build", "-ldflags=-s -w", "-o", binary, ".")
	return binary
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func run(t *testing.T, folder string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=")
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, printed)
	}
	return string(printed)
}

var number = regexp.MustCompile(`[-+]?\d+(\.\d+)?`)

func numbersIn(text string) (lines [][]float32) {
	for line := range strings.Lines(text) {
		var numbers []float32
		for _, digits := range number.FindAllString(line, -1) {
			x, _ := strconv.ParseFloat(digits, 32)
			numbers = append(numbers, float32(x))
		}
		lines = append(lines, numbers)
	}
	return lines
}

func expectNear(t *testing.T, what string, lab, printed, within float32) {
	t.Helper()
	if !(math.Abs(float64(lab-printed)) <= float64(within)) {
		t.Fatalf("%s: the Lab has %v, and the program %v", what, lab, printed)
	}
}

// pressUpTo leaves only the last press's debris in the air.
func pressUpTo(r *playtest.Rig, presses int) {
	for range presses {
		r.Frame(r.Now+700*ms, nil)
		r.Frame(r.Now+700*ms, nil)
		r.Keys('T')
	}
}

// debris is the pieces of the latest burst.
func debris(r *playtest.Rig) (pieces []draw.Particle) {
	p := r.List.Particles
	for n := p.Retired; n < p.Born; n++ {
		if piece := p.Slots()[n%effects.MostParticles]; piece.Birth == p.Slots()[(p.Born-1)%effects.MostParticles].Birth {
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// eachFrame takes the Lab to the time at the start of each line, counted from now.
func eachFrame(t *testing.T, r *playtest.Rig, out output, compare func(line []float32)) {
	if len(out.lines) < 10 {
		t.Fatalf("only %d lines", len(out.lines))
	}
	start := r.Now
	for _, line := range out.lines {
		r.Frame(start+time.Duration(line[0])*ms, nil)
		compare(line[1:])
	}
}

// boxOf is the first box of a width, and about a point if one is given.
func boxOf(t *testing.T, r *playtest.Rig, width float32, about ...draw.Vec) draw.Quad {
	for _, q := range slices.Backward(r.List.Quads) {
		if q.IsBox() && q.Detail[1] == 0 && q.Half.X == width/2 && (about == nil || q.Center.Sub(about[0]).Len() < 8) {
			return q
		}
	}
	t.Fatalf("no box is %v wide", width)
	return draw.Quad{}
}

func checkCoin(t *testing.T, r *playtest.Rig, out output) {
	tier, pieces, spread, hold := out.lines[0][0], out.lines[0][1], out.lines[0][2], out.lines[0][3]
	expectNear(t, "tier", 1, tier, 0)
	expectNear(t, "pieces", float32(len(debris(r))), pieces, 0)
	var furthest float32
	for _, piece := range debris(r) {
		furthest = max(furthest, piece.Travel.Add(draw.Vec{Y: 30}).Len())
	}
	if pieces > 0 {
		expectNear(t, "spread", furthest, 0.9*spread, 0.1*spread)
	}
	r.Frame(r.Now+500*ms, nil)
	const matchClock, seatClock = 1, 2
	expectNear(t, "hold", float32(r.List.Particles.Now[matchClock]-r.List.Particles.Now[seatClock])/1000, hold, 0)
}

func checkSquash(t *testing.T, r *playtest.Rig, out output) {
	const side, top = 108, 185.1
	r.Keys('T')
	eachFrame(t, r, out, func(line []float32) {
		pose := boxOf(t, r, side).Pose
		expectNear(t, "width", 1+pose.Stretch.X, line[0], 0.001)
		expectNear(t, "height", 1+pose.Stretch.Y, line[1], 0.001)
		expectNear(t, "top", (top-pose.Anchor.Y)*pose.Stretch.Y/side, line[2], 0.002)
	})
}

func checkHitstop(t *testing.T, r *playtest.Rig, out output) {
	const dummy, lunge = 108, 110 * ms
	r.Keys('T')
	r.Frame(r.Now+lunge, nil)
	eachFrame(t, r, out, func(line []float32) { expectNear(t, "height", 1+boxOf(t, r, dummy).Pose.Stretch.Y, line[0], 0.001) })
}

func checkShake(t *testing.T, r *playtest.Rig, out output) {
	r.Keys('T')
	eachFrame(t, r, out, func(line []float32) {
		pose := boxOf(t, r, 63).Pose
		expectNear(t, "slide", pose.Slide.X, line[0], 0.01)
		expectNear(t, "turn", pose.Turn*180/math.Pi, line[1], 0.002)
	})
}

// checkParticles places each piece as shaders/particle.vert does.
func checkParticles(t *testing.T, r *playtest.Rig, out output) {
	pieces := debris(r)
	expectNear(t, "pieces", float32(len(pieces)), float32(len(out.lines)), 0)
	for i, piece := range pieces {
		done := float32(draw.TickAt(time.Second/3)) / float32(piece.Life)
		at := piece.Travel.Mul(1 - (1-done)*(1-done)*(1-done))
		expectNear(t, "x", at.X, out.lines[i][0], 0.01)
		expectNear(t, "y", at.Y, out.lines[i][1], 0.01)
		expectNear(t, "size", piece.Size*(1-0.8*done), out.lines[i][2], 0.01)
	}
}

func checkSound(t *testing.T, r *playtest.Rig, out output) {
	r.Sounds = nil
	r.Keys('T')
	mixer, heard := audio.NewMixer(1), audio.Clip{Channels: 2, Samples: make([]float32, 2*audio.SampleRate)}
	for _, sound := range r.Sounds {
		mixer.PlayVoiced(sound, r.Voicing)
	}
	mixer.Mix(heard.Samples)
	var want bytes.Buffer
	if err := heard.WriteWAV(&want); err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(filepath.Join(out.folder, "pop.wav"))
	if err != nil || len(got) != want.Len() {
		t.Fatalf("pop.wav has %d bytes: %v", len(got), err)
	}
	for at := 44; at < len(got); at += 2 { // the code rounds the glide's pitch to three decimals
		sample := func(file []byte) float32 { return float32(int16(file[at]) | int16(file[at+1])<<8) }
		expectNear(t, "a sample", sample(want.Bytes()), sample(got), 8)
	}
	expectNear(t, "peak", slices.Max(heard.Samples), out.lines[0][0], 0.001)
}

// checkWave watches the three tiles to the left of the tap. Later tiles of a chain can only add to their colour.
func checkWave(t *testing.T, r *playtest.Rig, out output) {
	const pitch, tile = 69, 63
	tapped, cream, wash := draw.Vec{X: 289, Y: 253}, draw.Hex(0xF6EEDD), draw.Hex(0xFFE36E)
	isAlone := out.lines[len(out.lines)-1][4] == 1
	r.Keys('T')
	eachFrame(t, r, out, func(line []float32) {
		for i, printed := range line[:3] {
			color := boxOf(t, r, tile, tapped.Sub(draw.Vec{X: pitch * float32(i+1)})).Color
			shown := (float32(cream.B) - float32(color.B)) / float32(cream.B-wash.B)
			shown, printed = min(shown, 0.85), min(printed, 0.85) // the game lightens a whole wash a little, to stay clear of a flash
			if isAlone || shown < printed {
				expectNear(t, "colour", shown, printed, 0.03)
			}
		}
		lips := 0 // a tile loses its lip as it pops
		for _, q := range r.List.Quads {
			if q.Color == draw.Hex(0xB9AC93) {
				lips++
			}
		}
		expectNear(t, "popped", float32(36-lips), line[3], 0)
	})
}

// checkHeat reads the bright lamp's lit area, and counts the meter's lit notches.
func checkHeat(t *testing.T, r *playtest.Rig, out output) {
	const side, notches = 140, 25
	expectNear(t, "presses", 10, float32(len(out.lines)-1), 0)
	for _, line := range out.lines[1:] {
		r.Keys('T')
		var share, lit float32
		for _, q := range r.List.Quads {
			if q.Color == draw.Hex(0xFFFFFF) && q.Center == (draw.Vec{X: 584, Y: 230}) {
				share = 4 * q.Half.X * q.Half.Y / (side * side)
			}
			if q.IsBox() && q.Half.Y == 16 && q.Half.X < 10 && q.Color != draw.Hex(0x38336B) {
				lit++
			}
		}
		printed := append([]float32{0}, line...) // a lamp that is off prints nothing
		expectNear(t, "light", 100*share, printed[len(printed)-2], 0.6)
		expectNear(t, "meter", 100*lit/notches, printed[len(printed)-1], 2.6)
		r.Frame(r.Now+219*ms, nil)
	}
}
