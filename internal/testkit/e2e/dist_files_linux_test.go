//go:build dist

package e2e

import (
	"debug/pe"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestDistEveryDownloadHasItsLicencesAndItsSum(t *testing.T) {
	d := bareDesk(t)
	downloads := d.inTree("dist/numberhunt*")
	sums := d.run("env", "-C", filepath.Dir(downloads[0]), "sha256sum", "--check", "--strict", "SHA256SUMS")
	for _, download := range downloads {
		d.expectText(sums, filepath.Base(download)+": OK")
		unpacked := d.TempDir()
		d.run("sh", "-ec", map[string]string{
			".gz": `tar -xzf "$0" -C "$1"`, ".zip": `unzip "$0" -d "$1"`, ".deb": `dpkg-deb -x "$0" "$1"`, ".rpm": `rpm2archive - <"$0" | tar -xzC "$1"`,
		}[filepath.Ext(download)], download, unpacked)
		for _, licence := range []string{"Copyright (c) .* The Number Hunt authors", "SIL OPEN FONT LICENSE", "==== GLFW ====", "==== miniaudio ===="} {
			d.run("grep", "-rIq", licence, unpacked)
		}
	}
}

func TestDistThePackagesDescribeThemselves(t *testing.T) {
	d := bareDesk(t)
	d.run("dpkg-deb", "-x", d.download(".deb"), "deb")
	d.run("sh", "-ec", `mkdir rpm; rpm2archive - <"$0" | tar -xzC rpm; diff -r deb rpm`, d.download(".rpm"))
	d.expectText(d.run("rpm", "-qp", "--requires", d.download(".rpm")), "libGL.so.1()(64bit)", "libX11.so.6()(64bit)", "libXrandr.so.2()(64bit)", "libc.so.6(GLIBC_")

	if problems := d.run("desktop-file-validate", "deb/usr/share/applications/numberhunt.desktop"); problems != "" {
		t.Error(problems)
	}
	// Its exit code says only that there is a warning, and the project has no homepage to name.
	report, _ := d.command("appstreamcli", "validate-tree", "--no-net", "--no-color", "deb").Output()
	d.expectText(string(report), "local.numberhunt.NumberHunt")
	for line := range strings.Lines(string(report)) {
		if line = strings.TrimSpace(line); (strings.HasPrefix(line, "E:") || strings.HasPrefix(line, "W:")) && !strings.Contains(line, "url-homepage-missing") {
			t.Error(line)
		}
	}
}

func TestDistTheExeStandsAlone(t *testing.T) {
	d := bareDesk(t)
	d.run("unzip", "-q", d.download("_windows_amd64.zip"))
	exe, err := pe.Open(d.path("numberhunt.exe"))
	d.must(err)
	defer func() { _ = exe.Close() }()
	if subsystem := exe.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI {
		t.Errorf("subsystem %d opens a console", subsystem)
	}
	imports, err := exe.ImportedSymbols()
	if d.must(err); len(imports) == 0 {
		t.Error("it imports nothing")
	}
	for _, symbol := range imports {
		if _, library, _ := strings.Cut(strings.ToLower(symbol), ":"); !slices.Contains(strings.Fields("gdi32.dll kernel32.dll msvcrt.dll opengl32.dll shell32.dll user32.dll"), library) {
			t.Errorf("%s is not part of Windows", symbol)
		}
	}
	d.expectText(d.run("x86_64-w64-mingw32-windres", "-O", "rc", "numberhunt.exe"), `"GLFW_ICON"`, "PerMonitorV2", `"FileVersion", "`+fromMake("VERSION"))
}

func TestDistMakeInstallFromACloneNeedsNothingFromIt(t *testing.T) {
	d := newDesk(t)
	clone, prefix := filepath.Join(d.dir, "clone"), d.path("my games é")
	d.onHost("git", "clone", "-q", "file://"+d.inTree(".")[0], clone)
	d.onHost("make", "-C", clone, "install", "PREFIX="+prefix)
	d.must(os.Rename(clone, clone+".gone"))

	entry := filepath.Join(prefix, "share/applications/numberhunt.desktop")
	d.run("desktop-file-validate", entry)
	command := d.run("sed", "-n", "s/^Exec=//p", entry)
	g := d.watch(d.command("sh", "-c", "exec "+command+" --mode race --p1 mouse --event-log events.jsonl"), d.path("events.jsonl"))
	g.untilFirstCall()
	g.clickRightCell()
	g.quit()

	d.onHost("make", "-C", clone+".gone", "uninstall", "PREFIX="+prefix)
	if left := d.run("find", prefix, "-type", "f"); left != "" {
		t.Errorf("make uninstall left %s", left)
	}
}
