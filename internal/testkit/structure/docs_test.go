package structure

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

var module = os.DirFS("../../..")

func read(t *testing.T, name string) string {
	text, err := fs.ReadFile(module, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheGuideShowsCodeThatRuns(t *testing.T) {
	unindented := strings.NewReplacer("\t", "")
	program := unindented.Replace(read(t, "render/juice/button_test.go"))
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(read(t, "docs/juice.md"), -1)
	if len(blocks) == 0 {
		t.Fatal("the guide has no code")
	}
	for _, block := range blocks {
		if !strings.Contains(program, unindented.Replace(block[1])) {
			t.Errorf("the example lacks:\n%s", block[1])
		}
	}
}

// anchors are those that GitHub makes of a page's headings.
func anchors(page string) map[string]bool {
	found, punctuation := map[string]bool{}, regexp.MustCompile(`[^\pL\pN -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		found[strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")] = true
	}
	return found
}

func TestTheDocsLeadToFilesAndHeadingsThatExist(t *testing.T) {
	pages, _ := fs.Glob(module, "docs/*.md")
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]+))?\)`)
	sourcePath := regexp.MustCompile("`((?:internal|cmd|game|render|audio|shaders|input)/[\\w/.]+)`")
	for _, page := range append(pages, "README.md") {
		text := read(t, page)
		for _, to := range link.FindAllStringSubmatch(text, -1) {
			target := page
			if to[1] != "" {
				target = path.Join(path.Dir(page), to[1])
			}
			_, err := fs.Stat(module, target)
			if err != nil || to[2] != "" && !anchors(read(t, target))[to[2]] {
				t.Errorf("%s has a broken link: %s", page, to[0])
			}
		}
		for _, named := range sourcePath.FindAllStringSubmatch(text, -1) {
			_, err := fs.Stat(module, path.Clean(named[1]))
			if err != nil {
				t.Errorf("%s names %s, which does not exist", page, named[0])
			}
		}
	}
}
