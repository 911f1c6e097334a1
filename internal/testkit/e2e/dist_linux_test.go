//go:build dist

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The tests behind the dist tag run the files in dist/. "make dist-test" builds
// those, installs the tools, and sets the Makefile's variables.

func fromMake(name string) string {
	value := os.Getenv(name)
	if value == "" {
		panic(name + " is not set; run these tests with make dist-test")
	}
	return value
}

func (d *desk) matching(pattern string) []string {
	d.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		d.Fatalf("there is no %s", pattern)
	}
	return paths
}

func (d *desk) inTree(pattern string) []string {
	d.Helper()
	top, err := filepath.Abs("../../..")
	d.must(err)
	return d.matching(filepath.Join(top, pattern))
}

func (d *desk) download(ending string) string { return d.inTree("dist/numberhunt*" + ending)[0] }

// unpackLinux returns the game's path.
func (d *desk) unpackLinux(arch, folder string) string {
	d.Helper()
	d.must(os.MkdirAll(folder, 0o755))
	d.run("tar", "-xzf", d.download("_linux_"+arch+".tar.gz"), "-C", folder)
	return filepath.Join(folder, "numberhunt_"+fromMake("VERSION")+"_linux_"+arch, "numberhunt")
}

// onHost runs a tool with the user's own environment, which may say how to reach the network.
func (d *desk) onHost(words ...string) string {
	d.Helper()
	output, err := exec.Command(words[0], words[1:]...).CombinedOutput()
	if err != nil {
		d.Fatalf("%v: %v\n%s", words, err, output)
	}
	return strings.TrimSpace(string(output))
}

func asRoot(words ...string) []string {
	if os.Geteuid() == 0 {
		return words
	}
	return append([]string{"sudo"}, words...)
}

// debian returns an archive of a Debian system, which it makes the first time.
func (d *desk) debian(name string, options ...string) string {
	d.Helper()
	archive := filepath.Join(fromMake("TOOLS"), name+".tar")
	if _, err := os.Stat(archive); err != nil {
		d.must(os.MkdirAll(fromMake("TOOLS"), 0o755))
		d.onHost(asRoot(slices.Concat([]string{"mmdebstrap", "--format=tar"}, options, []string{archive + ".part"})...)...)
		d.must(os.Rename(archive+".part", archive))
	}
	return archive
}

func releasedVersion() string {
	return fmt.Sprintf("numberhunt %s (commit %s)", fromMake("VERSION"), fromMake("COMMIT"))
}

var oneRoundForTwo = []string{"--mode", "race", "--p1", "mouse", "--p2", "arrows", "--seed", "11", "--rounds", "1"}

// playToTheEnd plays oneRoundForTwo, with a turn by the keys after every three clicks.
func (g *running) playToTheEnd() {
	g.Helper()
	g.untilFirstCall()
	for turn := len(g.log().Of("mark")); turn < 99; turn++ {
		if turn%4 == 3 {
			g.keyRightCell(2, arrowKeys...)
		} else {
			g.clickRightCell()
		}
	}
	g.untilScreen("results")
	if round, end := g.log().Last("round_end"), g.log().Last("match_end"); !slices.Equal(round.Scores, []int{75, 24}) || end.Winner != 1 {
		g.Errorf("%+v, then %+v", round, end)
	}
}

func TestDist1TheArchivePlaysForAnOrdinaryUser(t *testing.T) {
	d := newDesk(t)
	folder := d.path("Mes jeux préférés числа")
	game := []string{d.unpackLinux("amd64", folder)}
	if os.Geteuid() == 0 {
		d.run("chown", "-R", "nobody", d.dir)
		game = append([]string{"setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups", "--pdeathsig=keep"}, game...)
	}
	start := func(log string, args ...string) *running {
		cmd := d.command(game[0], slices.Concat(game[1:], args, []string{"--event-log", log})...)
		cmd.Dir = folder
		cmd.Env = append(cmd.Env, "MESA_SHADER_CACHE_DIR="+d.path("shaders"))
		return d.watch(cmd, filepath.Join(folder, log))
	}

	g := start("first.jsonl", oneRoundForTwo...)
	if user := d.run("stat", "-c", "%u", g.logPath); user == "0" {
		t.Fatal("the game is running as root")
	}
	g.playToTheEnd()
	if change := g.expect("motion", func() { g.keys("F2") }); !change.Reduced {
		t.Errorf("F2 gave %+v", change)
	}
	if g.quit(); g.stderr() != "" {
		t.Errorf("it printed %q", g.stderr())
	}
	if motion := start("second.jsonl").log().Of("motion")[0]; !motion.Reduced || motion.Source != "settings" {
		t.Errorf("the next run starts with %+v", motion)
	}
}

func TestDist2TheDebInstallsRunsAndLeavesOnDebian11(t *testing.T) {
	d := newDesk(t)
	archive := d.debian("debian-11", "--variant=apt", "bullseye")
	root, err := os.MkdirTemp(fromMake("TOOLS"), "chroot")
	d.must(err)
	t.Cleanup(func() { d.onHost(asRoot("rm", "-rf", "--one-file-system", root)...) })
	d.onHost(asRoot("tar", "-xf", archive, "-C", root)...)
	d.onHost(asRoot("cp", "/etc/resolv.conf", "/etc/hosts", filepath.Join(root, "etc"))...)
	d.onHost(asRoot("cp", d.download(".deb"), filepath.Join(root, "tmp/game.deb"))...)
	inside := func(script string) string { return d.onHost(asRoot("chroot", root, "sh", "-ec", script)...) }

	d.expectText(inside("cat /etc/os-release; ls /usr/lib/*/libGL* || echo no OpenGL"), "bullseye", "no OpenGL")
	inside("apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends /tmp/game.deb")
	if changed := inside("dpkg --verify numberhunt"); changed != "" {
		t.Errorf("dpkg finds %s", changed)
	}
	d.expectText(inside("numberhunt --version"), releasedVersion())

	// The X server's abstract socket reaches into a chroot.
	start := asRoot(slices.Concat([]string{"chroot", "--userspec=" + fmt.Sprint(max(os.Geteuid(), 1000), ":1000"), root, "env", "-i", "HOME=/tmp/home", "DISPLAY=" + d.run("printenv", "DISPLAY"),
		"/usr/bin/numberhunt", "--event-log", "/tmp/events.jsonl"}, oneRoundForTwo)...)
	g := d.watch(exec.Command(start[0], start[1:]...), filepath.Join(root, "tmp/events.jsonl"))
	g.playToTheEnd()
	if g.quit(); g.stderr() != "" {
		t.Errorf("it printed %q", g.stderr())
	}

	inside("apt-get remove -y numberhunt")
	if left := inside("find / -xdev -path /tmp -prune -o -iname '*numberhunt*' -print"); left != "" {
		t.Errorf("it left %s", left)
	}
}

func TestDist4ReplaysAgreeOnEverySystem(t *testing.T) {
	d := newDesk(t).withWine()
	amd64, arm64 := d.unpackLinux("amd64", d.dir), d.unpackLinux("arm64", d.dir)
	libraries := d.path("arm64")
	d.must(os.Mkdir(libraries, 0o755))
	d.run("tar", "-xf", d.debian("debian-12-arm64", "--variant=extract", "--architectures=arm64", "--include=libgl1,libx11-6", "bookworm"), "-C", libraries, "./lib", "./usr/lib")

	systems := map[string][]string{
		"Windows under Wine": {"wine", d.exe},
		"arm64 under qemu":   {"qemu-aarch64", "-L", libraries, arm64},
	}
	if glibc := fromMake("GLIBC"); glibc != "host" {
		old := filepath.Join(fromMake("TOOLS"), "glibc-"+glibc+"-amd64/x86_64-conda-linux-gnu/sysroot/lib64")
		// This machine's X11 and OpenGL need its own glibc, and a check of a replay calls neither.
		for library, name := range map[string]string{"libGL.so": "libGL.so.1", "libX11.so": "libX11.so.6"} {
			d.must(os.Symlink(filepath.Join(fromMake("TOOLS"), "desktop-amd64/lib", library), d.path(name)))
		}
		systems["amd64 on glibc "+glibc] = []string{old + "/ld-linux-x86-64.so.2", "--library-path", old + ":" + d.dir, amd64}
	}
	for _, replay := range d.inTree("game/replay/testdata/*.json") {
		want := d.run(amd64, "replay", replay, "--verify")
		d.expectText(want, `"match_end"`)
		t.Logf("%s: %s", filepath.Base(replay), want)
		for system, game := range systems {
			if got := d.run(game[0], append(game[1:], "replay", replay, "--verify")...); got != want {
				t.Errorf("%s gives %q", system, got)
			}
		}
	}
}
