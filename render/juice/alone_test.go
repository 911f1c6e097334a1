package juice

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestThePackageBuildsWhenCopiedOutAlone(t *testing.T) {
	project := t.TempDir()
	if err := os.CopyFS(filepath.Join(project, "juice"), os.DirFS(".")); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(project, "go.mod"), []byte("module another.game\n\ngo 1.22\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	build := exec.Command("go", "build", "./juice")
	build.Dir, build.Env = project, append(os.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=", "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
