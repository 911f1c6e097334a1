package promise

import (
	"flag"
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	record = flag.String("record", "", "write the exported names to this file, at a release")
	module = flag.String("module", "../../..", "the checkout to read")
)

func TestEveryReleasedNameIsUnchanged(t *testing.T) {
	var now []string
	for _, pkg := range publicPackages(t) {
		now = append(now, describe(pkg)...)
	}
	if *record != "" {
		if err := os.WriteFile(*record, []byte(strings.Join(now, "\n")+"\n"), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	releases, _ := filepath.Glob("testdata/*.txt")
	if len(releases) == 0 {
		t.Fatal("no release is recorded")
	}
	for _, release := range releases {
		text, err := os.ReadFile(release)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range broken(strings.Split(strings.TrimSpace(string(text)), "\n"), now) {
			t.Errorf("%s promised: %s", release, line)
		}
	}
}

func TestTheCheckSeesEachKindOfBreak(t *testing.T) {
	const released = `const Limit = 3; var Names []string; func Do(n int) {}
		type Config struct{ Seats int }; func (Config) Valid() bool { return true }
		type Player interface{ Play() }`
	for change, want := range map[[2]string]int{
		{"Limit = 3", "Limit = 4"}:                1,
		{"Names []string", "Names [2]string"}:     1,
		{"Do(n int)", "do(n int)"}:                1,
		{"Do(n int)", "Do(n, m int)"}:             1,
		{"Seats int", "Seats int8"}:               1,
		{"Seats int", "Seats int; teams []int"}:   1, // it can no longer be compared
		{"(Config) Valid", "(*Config) Valid"}:     1,
		{"{ Play() }", "{ Play(); Stop() }"}:      1,
		{"Do(n int)", "Do(count int)"}:            0,
		{"Seats int", "Seats, Teams int"}:         0,
		{"var Names", "var More int; var Names "}: 0,
	} {
		changed := strings.Replace(released, change[0], change[1], 1)
		if got := broken(describe(check(t, released)), describe(check(t, changed))); len(got) != want {
			t.Errorf("%q breaks %q", change[1], got)
		}
	}
}

func check(t *testing.T, source string) *types.Package {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package sample\n"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("sample", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return pkg
}

func broken(promised, now []string) []string {
	return slices.DeleteFunc(promised, func(line string) bool { return slices.Contains(now, strings.TrimSpace(line)) })
}

// publicPackages reads the compiler's own record of each package outside internal and cmd.
func publicPackages(t *testing.T) (public []*types.Package) {
	list := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./audio/...", "./game/...", "./input/...", "./render/...", "./shaders/...")
	list.Dir, list.Stderr = *module, os.Stderr
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	exports, paths := map[string]string{}, []string{}
	for line := range strings.Lines(string(output)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
		if strings.HasPrefix(path, "numberhunt/") && !strings.Contains(path, "/internal/") {
			paths = append(paths, path)
		}
	}
	load := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range slices.Sorted(slices.Values(paths)) {
		pkg, err := load.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		public = append(public, pkg)
	}
	return public
}

// parameterName matches a name in front of a parameter's type, which callers never see.
var parameterName = regexp.MustCompile(`(\(|, )\w+ `)

func spell(t types.Type) string {
	return parameterName.ReplaceAllString(types.TypeString(t, (*types.Package).Name), "$1")
}

// describe has a line for each thing about a package that a program could rely on.
func describe(pkg *types.Package) (lines []string) {
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		name = pkg.Path() + "." + name
		switch object := object.(type) {
		case *types.Const:
			line := fmt.Sprintf("const %s %s", name, spell(object.Type()))
			if name != "numberhunt/game.RulesVersion" { // it rises with the rules
				line += " = " + object.Val().ExactString()
			}
			lines = append(lines, line)
		case *types.TypeName:
			lines = append(lines, describeType(name, object.Type())...)
		default:
			lines = append(lines, name+" "+spell(object.Type()))
		}
	}
	return lines
}

func describeType(name string, t types.Type) (lines []string) {
	shape := spell(t.Underlying())
	if fields, ok := t.Underlying().(*types.Struct); ok {
		shape = "struct"
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	}
	lines = append(lines, fmt.Sprintf("type %s %s", name, shape))
	if types.Comparable(t) {
		lines = append(lines, "comparable "+name)
	}
	for _, receiver := range []types.Type{t, types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				lines = append(lines, fmt.Sprintf("method (%s).%s %s", spell(receiver), method.Obj().Name(), spell(method.Type())))
			}
		}
	}
	return lines
}
