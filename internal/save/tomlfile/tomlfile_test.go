package tomlfile

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

type toy struct {
	shake int
	muted bool
	name  string
}

var toys = Format[toy]{
	Name: "toy.toml", Version: 1, Defaults: func() toy { return toy{shake: 100} },
	Fields: []Field[toy]{
		{Name: "shake", Codec: Number(func(t *toy) *int { return &t.shake }, 0, 100)},
		{Name: "muted", Codec: Boolean(func(t *toy) *bool { return &t.muted })},
		{Name: "p1_name", Codec: Text(func(t *toy) *string { return &t.name })},
	},
}

// checkSave holds for any file that can be read: a save gives valid TOML that reads as wanted, with every comment.
func checkSave(t rapid.TB, text string, wanted toy) {
	r, err := toys.read(text)
	if err != nil || r.newer {
		return
	}
	saved := toys.edit(r, wanted)
	again, err := toys.read(saved)
	if err != nil || !isTOML(saved) || again.value != wanted {
		t.Fatalf("%q was saved as %q (%v)", text, saved, err)
	}
	for _, s := range r.statements {
		for _, comment := range append(s.inner, s.tail) {
			if !strings.Contains(saved, escaped(strings.TrimSpace(strings.TrimPrefix(comment, " #")))) {
				t.Fatalf("%q was saved as %q, without %q", text, saved, comment)
			}
		}
	}
}

// The library's module carries the TOML project's own suite of valid files.
func TestEveryValidFileIsRead(t *testing.T) {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/BurntSushi/toml").Output()
	if err != nil {
		t.Fatal(err)
	}
	suite := os.DirFS(strings.TrimSpace(string(module)) + "/internal/toml-test/tests/valid")
	paths, _ := fs.Glob(suite, "*/*.toml")
	loose, _ := fs.Glob(suite, "*.toml")
	files := map[string]string{"slash": `"a/b" = 1`, "bracket": `["a]b"]`, "long": "notes = '" + strings.Repeat("x", 100_000) + "'"}
	for _, path := range append(paths, loose...) {
		text, _ := fs.ReadFile(suite, path)
		files[path] = string(text)
	}
	if len(files) < 200 {
		t.Fatalf("only %d files", len(files))
	}
	for name, text := range files {
		text = "muted = true\n" + text + "\n[sound]\nshake = 5\n"
		r, err := toys.read(text)
		if err != nil || r.value != (toy{shake: 5, muted: true}) {
			t.Errorf("%s: %v", name, err)
			continue
		}
		for _, s := range r.statements {
			if s.repaired {
				t.Errorf("%s: %q was taken for a mistake", name, s.text)
			}
		}
		want := strings.Replace(text, "shake = 5", "shake = 6", 1)
		if got := strings.Replace(toys.edit(r, toy{shake: 6, muted: true}), "version = 1"+r.newline, "", 1); lineEndings.Replace(got) != lineEndings.Replace(want) {
			t.Errorf("%s was saved as:\n%s", name, got)
		}
	}
}

var oddLines = []string{
	"", "# note", "; other", "```", "\u00a0", "[shake]", "[[shake]]", "[sound] # tab", "[My feel]", "[settings]", "[muted]", "[notes]", "[version]", "[settings.shake]",
	"shake = 5", "shake = 7 # seven", "Shake: 9% ; nine", "shake = 'lots'", "shake = lots", "shake.x = 1", "shake = [\n1, # one\n]", "shake = [", "shake =",
	"muted = true", "MUTED = yes", "sound = {muted = true, shake = 3} # both", "sound.muted = false", "settings = 1", "version = 1", "version = 'x'",
	"p1_name = O'Brien # Pat", `p1_name = """` + "\na\n#b\"\"\"", "p1_name = 'Zo\xeb' # \xe9\x01", `"a/b" = 1`, `x = """`, "x = {",
}

func TestASaveIsValidTOMLWhateverTheFileHeld(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(oddLines), 0, 8).Draw(t, "lines"), rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "newline"))
			checkSave(t, text, toy{rapid.SampledFrom([]int{3, 5, 100}).Draw(t, "shake"), rapid.Bool().Draw(t, "muted"), rapid.StringN(0, 8, 32).Draw(t, "name")})
		}
	})
}

func FuzzSave(f *testing.F) {
	f.Add(strings.Join(oddLines, "\n"))
	for _, line := range oddLines {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Count(text, "\n")+strings.Count(text, "=") < mostSettings/2 {
			checkSave(t, text, toy{shake: 42, muted: true})
		}
	})
}

func numbered(count int, format string) string {
	var text strings.Builder
	for n := range count {
		fmt.Fprintf(&text, format, n)
	}
	return text.String()
}

// costlyFiles are the worst that are known, on each side of each limit, with the refusal if there is one.
func costlyFiles() map[string]struct{ text, refusal string } {
	many, padding := strings.Repeat, strings.Repeat("\n", 900_000)
	return map[string]struct{ text, refusal string }{
		"dotted inline tables": {numbered(1000, "k%d = {"+many("a.", 450)+"a = 1}\n"), "line 1 is nested over 32 levels deep"},
		"a dotted name":        {many("a.", 500_000) + "a = 1", "line 1 is nested over 32 levels deep"},
		"a dotted heading":     {"\n[" + many("a.", 500_000) + "a]", "line 2 is nested over 32 levels deep"},
		"nested lists":         {"a = " + many("[", 500_000) + many("]", 500_000), "line 1 is nested over 32 levels deep"},
		"nested tables":        {"a = " + many("{a=", 200_000) + "1" + many("}", 200_000), "line 1 is nested over 32 levels deep"},
		"a long name":          {many("a", 500_000) + " = {" + numbered(1000, "k%d = 1,") + "}", "line 1 has a name of over 500 bytes"},
		"a long heading":       {"[" + many("a", 500_000) + "]\n" + numbered(1000, "k%d = 1\n"), "line 1 has a name of over 500 bytes"},
		"a wide table":         {"a = {" + numbered(50_000, "k%d = 1,") + "}", "it has over 2000 settings"},
		"many headings":        {numbered(50_000, "[k%d]\n"), "it has over 2000 settings"},
		"a long list":          {"a = [" + many("1,", 500_000) + "]", "its lists have over 20000 items"},
		"lists left open":      {many("a: [\n", 1000) + padding, "it has over 20 lists or quotes that are never closed"},
		"deepest allowed":      {numbered(990, "k%d = {"+many(many("a", 14)+".", 28)+"a = 1}\n"), ""},
		"widest allowed":       {many(many("a", 28)+".", 15) + "a = {" + numbered(1990, "k%d."+many("a.", 12)+"a = 1,") + "}", ""},
		"longest allowed":      {"a = [" + many("{},", 9990) + "]", ""},
		"comments in a list":   {"a = [" + many("#\n", 500_000) + "]", "its lists have over 20000 items"},
		"wide letters":         {"[" + many("ﷺ", 33) + "]\n" + numbered(1990, "'"+many("ﷺ", 31)+"%d' = 1\n") + "[sound]\nshake = " + many("ﷺ", 250_000), ""},
		"blank lines":          {padding, ""},
		"one bare word":        {"shake: " + many("é", 500_000), ""},
		"unclosed quotes":      {"shake = " + many(`\"`, 250_000) + many("'#", 250_000), ""},
	}
}

func TestLimitsKeepTheWorkSmall(t *testing.T) {
	for name, c := range costlyFiles() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := toys.read(c.text)
		runtime.ReadMemStats(&after)
		if (err == nil) != (c.refusal == "") || err != nil && err.Error() != c.refusal {
			t.Errorf("%s: %v", name, err)
		}
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; err != nil && used > 100 {
			t.Errorf("%s: refusing it allocated %d MB", name, used)
		}
	}
}

func BenchmarkCostlyFiles(b *testing.B) {
	for name, c := range costlyFiles() {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = toys.read(c.text)
			}
		})
	}
}
