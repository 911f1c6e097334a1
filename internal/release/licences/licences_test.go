package licences

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestEveryModuleInTheBinaryHasItsLicence(t *testing.T) {
	var printed strings.Builder
	if err := Print(&printed); err != nil {
		t.Fatal(err)
	}
	for _, goos := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}{{end}}{{end}}", "numberhunt/cmd/numberhunt")
		list.Env = append(os.Environ(), "GOOS="+goos, "CGO_ENABLED=1")
		modules, err := list.Output()
		if err != nil || len(modules) == 0 {
			t.Fatalf("%s: %v", goos, err)
		}
		for _, name := range append(strings.Fields(string(modules)), "Rubik-font", "Noto-Sans-CJK-font", "SDL-GameControllerDB", "GLFW", "miniaudio", "Go") {
			if !strings.Contains(printed.String(), "==== "+name+" ====") {
				t.Errorf("no licence for %s", name)
			}
		}
	}
}
