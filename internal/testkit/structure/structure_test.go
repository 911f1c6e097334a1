package structure

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// sources is the text of each Go file that is not a test, by its path in the module.
func sources(t *testing.T, under ...string) map[string]string {
	found := map[string]string{}
	for _, folder := range under {
		err := fs.WalkDir(module, folder, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(module, path)
			found[path] = string(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return found
}

// A word that a player could read starts with a capital, or stands beside another.
var readable = regexp.MustCompile(`\p{Lu}\pL|\pL \pL`)

// The first is a panic's, the next two are as the settings files spell them, and the rest as a pad's legend does.
var notSentences = []string{" has no value for ", "Keypad ", " Hz", "Circle", "Cross", "Square", "Triangle"}

// wordsIn lists the literals that a player could read, and any comparison with a constant from words.
func wordsIn(t *testing.T, path, text string) (found []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, text, 0)
	if err != nil {
		t.Fatal(err)
	}
	compared := func(operands ...ast.Expr) {
		for _, operand := range operands {
			if s, ok := operand.(*ast.SelectorExpr); ok && text[s.X.Pos()-1:s.X.End()-1] == "words" {
				found = append(found, "a comparison with words."+s.Sel.Name)
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.ImportSpec:
			return false
		case *ast.BasicLit:
			if literal, _ := strconv.Unquote(node.Value); node.Kind == token.STRING && readable.MatchString(literal) && !slices.Contains(notSentences, literal) {
				found = append(found, literal)
			}
		case *ast.CaseClause:
			compared(node.List...)
		case *ast.BinaryExpr:
			if node.Op == token.EQL || node.Op == token.NEQ {
				compared(node.X, node.Y)
			}
		}
		return true
	})
	return found
}

func TestScreensTakeTheirTextFromWordsAndNeverCompareIt(t *testing.T) {
	for path, text := range sources(t, "internal/app", "internal/effects", "internal/play", "internal/screens", "internal/ui") {
		if strings.HasSuffix(path, "lab/snippet/blanks.go") { // it writes code, and no sentences
			continue
		}
		for _, found := range wordsIn(t, path, text) {
			t.Errorf("%s has %q", path, found)
		}
	}
}

func TestTheWordsCheckSeesEachFault(t *testing.T) {
	got := wordsIn(t, "", `package p; func f() { show("Back", "to mark", "title", "?"); switch tab { case words.Sound: }; _ = label == words.On }`)
	if want := []string{"Back", "to mark", "a comparison with words.Sound", "a comparison with words.On"}; !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

// The linter finds an unexported message that nothing says, but not an exported one.
func TestEveryMessageIsSaidSomewhere(t *testing.T) {
	uses := map[string]int{}
	var declared []string
	for path, text := range sources(t, "cmd", "internal") {
		file, err := parser.ParseFile(token.NewFileSet(), path, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		inWords := file.Name.Name == "words"
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.SelectorExpr:
				if from, ok := node.X.(*ast.Ident); ok && from.Name == "words" && !strings.Contains(path, "testkit") {
					uses[node.Sel.Name]++
				} else if inWords {
					uses[node.Sel.Name]-- // a field of that name, which is about to be counted
				}
			case *ast.Ident:
				if inWords {
					uses[node.Name]++
				}
			}
			return true
		})
		if inWords {
			declared = append(declared, topLevelNames(file)...)
		}
	}
	if len(declared) < 400 {
		t.Fatalf("only %d names were found", len(declared))
	}
	for _, name := range declared {
		if uses[name] < 2 { // one is its declaration
			t.Errorf("nothing uses words.%s", name)
		}
	}
}

func topLevelNames(file *ast.File) (names []string) {
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			if d.Recv == nil {
				names = append(names, d.Name.Name)
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				if value, ok := spec.(*ast.ValueSpec); ok {
					for _, name := range value.Names {
						names = append(names, name.Name)
					}
				}
			}
		}
	}
	return names
}

// Window.SleepUntil says why.
func TestNoFrameWaitsOnGosOwnTimers(t *testing.T) {
	for path, text := range sources(t, "render", "internal/platform/loop", "internal/platform/present", "internal/platform/surface", "internal/platform/window") {
		if strings.Contains(text, "time.Sleep(") {
			t.Errorf("%s calls time.Sleep", path)
		}
	}
}
