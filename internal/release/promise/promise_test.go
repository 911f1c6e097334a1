package promise

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/gcexportdata"
	"golang.org/x/tools/go/packages"
)

// Each release has a folder in testdata with its packages' export data, so the test needs no git history.
// To add one: go test ./internal/release/promise -record 0.4.0
var (
	record   = flag.String("record", "", "keep the exported names as those of this release")
	checkout = flag.String("checkout", "../../..", "the source to read them from")
)

const module = "numberhunt"

func TestEveryReleasedNameStillWorks(t *testing.T) {
	now := exported(t)
	if *record != "" {
		keep(t, *record, now)
	}
	releases, err := os.ReadDir("testdata")
	must(t, err)
	for _, release := range releases {
		for _, change := range breaks(released(t, release.Name()), now) {
			t.Errorf("since %s: %s", release.Name(), change)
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
		if got := breaks(check(t, released), check(t, changed)); len(got) != want {
			t.Errorf("%q breaks %q", change[1], got)
		}
	}
}

func check(t *testing.T, source string) []*types.Package {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", "package sample\n"+source, 0)
	must(t, err)
	pkg, err := new(types.Config).Check("sample", files, []*ast.File{file}, nil)
	must(t, err)
	return []*types.Package{pkg}
}

// breaks leaves out the one constant that is meant to change: it rises with the rules.
func breaks(before, now []*types.Package) (messages []string) {
	for _, change := range apidiff.ModuleChanges(&apidiff.Module{Path: module, Packages: before}, &apidiff.Module{Path: module, Packages: now}).Changes {
		if !change.Compatible && !strings.HasPrefix(change.Message, "./game.RulesVersion: value changed") {
			messages = append(messages, change.Message)
		}
	}
	return messages
}

func exported(t *testing.T) (public []*types.Package) {
	config := &packages.Config{Dir: *checkout, Mode: packages.NeedName | packages.NeedTypes}
	loaded, err := packages.Load(config, "./audio/...", "./game/...", "./input/...", "./render/...", "./shaders/...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("the packages do not load: ", err)
	}
	for _, pkg := range loaded {
		if !strings.Contains(pkg.PkgPath, "/internal/") {
			public = append(public, pkg.Types)
		}
	}
	return public
}

// keep names each file for its package, with "_" for "/".
func keep(t *testing.T, release string, public []*types.Package) {
	must(t, os.MkdirAll(filepath.Join("testdata", release), 0o777))
	for _, pkg := range public {
		var data bytes.Buffer
		must(t, gcexportdata.Write(&data, token.NewFileSet(), pkg))
		must(t, os.WriteFile(filepath.Join("testdata", release, strings.ReplaceAll(pkg.Path(), "/", "_")), data.Bytes(), 0o666))
	}
}

func released(t *testing.T, release string) (public []*types.Package) {
	files, err := os.ReadDir(filepath.Join("testdata", release))
	must(t, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join("testdata", release, file.Name()))
		must(t, err)
		pkg, err := gcexportdata.Read(bytes.NewReader(data), token.NewFileSet(), map[string]*types.Package{}, strings.ReplaceAll(file.Name(), "_", "/"))
		must(t, err)
		public = append(public, pkg)
	}
	return public
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
