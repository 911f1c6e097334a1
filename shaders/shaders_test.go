package shaders

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Drivers accept more than they were asked for, so only the reference compiler
// can tell that these would build on a Mac.
func TestShadersAreGLSL410Core(t *testing.T) {
	for name, program := range map[string]Program{"quads": Quads(), "boxes": Boxes(), "no shape": QuadsOf(0), "every shape": QuadsOf(0b111111), "particles": Particles()} {
		args := []string{"-l"}
		for stage, source := range map[string]string{".vert": program.Vertex, ".frag": program.Fragment} {
			path := filepath.Join(t.TempDir(), name+stage)
			if err := os.WriteFile(path, []byte(source), 0o600); err != nil || !strings.HasPrefix(source, "#version 410 core") {
				t.Fatalf("%s%s is not 410 core, or %v", name, stage, err)
			}
			args = append(args, path)
		}
		if output, err := exec.Command("glslangValidator", args...).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, output)
		}
	}
}
