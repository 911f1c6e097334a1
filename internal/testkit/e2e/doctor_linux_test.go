package e2e

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func (d *desk) expectText(text string, parts ...string) {
	d.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			d.Errorf("no %q in:\n%.3000s", part, text)
		}
	}
}

func (d *desk) expectDiagnosis(findings ...string) {
	d.Helper()
	stdout, stderr, exit := d.call("doctor")
	if exit != 0 || stderr != "" {
		d.Errorf("exit %d, %q", exit, stderr)
	}
	d.expectText(stdout, findings...)
}

func TestDoctorNamesEachPart(t *testing.T) {
	d := newDesk(t)
	d.startPulse()
	d.startPortal().set("org.gnome.desktop.interface", "enable-animations", false)
	d.plug(1)
	d.env = append(d.env, "LD_PRELOAD="+fakePad)
	d.writeConfig("settings.toml", "output_device = \"headphones\"\nvolume = 900")
	d.expectDiagnosis("numberhunt dev", d.config().Path("settings.toml")+"\n", d.config().Path("numberhunt.log")+" (not there)", "line 2",
		"Motion    reduced", "org.gnome.desktop.interface enable-animations", "headphones, through PulseAudio; buffers of",
		"1600x900", "(Core Profile)", "shaders compile", "mapped as")
	if left, _ := os.ReadDir(string(d.config())); len(left) != 1 {
		t.Errorf("it left %v", left)
	}
}

func TestDoctorWorksWithPartsMissing(t *testing.T) {
	bare := bareDesk(t)
	bare.env = slices.DeleteFunc(bare.env, func(variable string) bool { return strings.HasPrefix(variable, "HOME=") })
	bare.expectDiagnosis("cannot find your config folder", "gave no answer", "silent", "cannot open a display")

	newDesk(t, "-extension", "GLX").expectDiagnosis("1600x900", "OpenGL    OpenGL 4.1 is not available", "Pads      none")

	old := newDesk(t)
	old.env = append(old.env, "MESA_GL_VERSION_OVERRIDE=3.3")
	old.expectDiagnosis("OpenGL    3.3", "update your graphics driver")
}
