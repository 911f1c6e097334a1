package typeset

import (
	"cmp"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// Library is the fonts in some folders. It reads nothing until a letter is asked for, and then
// only as many fonts as it takes to find one. It keeps no index on disk.
type Library struct {
	lock    sync.Mutex
	entries func() []*entry
}

type entry struct {
	path  string
	index int // in a collection
	font.Description

	cmap   font.Cmap  // once read
	parsed *font.Font // likewise
	broken bool
}

// SystemLibrary is the fonts that are installed on this computer.
func SystemLibrary() *Library {
	return &Library{entries: sync.OnceValue(func() []*entry {
		folders, _ := fontscan.DefaultFontDirectories(log.New(io.Discard, "", 0)) // none on an error
		return catalogue(folders)
	})}
}

// NewLibrary is the fonts in and under those folders.
func NewLibrary(folders ...string) *Library {
	return &Library{entries: sync.OnceValue(func() []*entry { return catalogue(folders) })}
}

func catalogue(folders []string) (entries []*entry) {
	seen := map[string]bool{}
	for len(folders) > 0 {
		path, err := filepath.EvalSymlinks(folders[0])
		folders = folders[1:]
		if err != nil {
			continue
		}
		_ = filepath.WalkDir(path, func(path string, file fs.DirEntry, err error) error { // what cannot be read is passed over
			switch {
			case err != nil || seen[path]:
			case file.Type() == fs.ModeSymlink:
				folders = append(folders, path)
			case file.Type().IsRegular() && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(path))):
				entries = append(entries, describe(path)...)
			}
			seen[path] = true
			return nil
		})
	}
	return entries
}

func describe(path string) (entries []*entry) {
	read(path, func(loaders []*opentype.Loader) {
		for i, loader := range loaders {
			description, _ := font.Describe(loader, nil)
			description.Family = font.NormalizeFamily(description.Family)
			if !containsAny(description.Family, "lastresort", "adobeblank") { // they claim every character
				entries = append(entries, &entry{path: path, index: i, Description: description})
			}
		}
	})
	return entries
}

// read gives up on a file that is damaged, even if that makes the parser panic.
func read(path string, use func([]*opentype.Loader)) {
	defer func() { _ = recover() }()
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err == nil {
		use(loaders)
	}
}

// find returns the most suitable font that can draw the piece, or nil.
func (l *Library) find(want request) *font.Font {
	l.lock.Lock()
	defer l.lock.Unlock()
	entries, marks := slices.Clone(l.entries()), map[*entry]int{}
	for _, e := range entries {
		marks[e] = e.suits(want.taste)
	}
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(marks[b], marks[a]) })
	for _, e := range entries {
		if e.draws(want.piece) {
			return e.parsed
		}
	}
	return nil
}

// Parts of the names of the families that Linux, Windows and macOS have for each language.
var (
	japaneseFamilies = []string{"cjkjp", "sansjp", "yugothic", "meiryo", "hiraginokaku", "ipa", "takao", "vlgothic", "msgothic"}
	chineseFamilies  = []string{"cjksc", "sanssc", "sanscn", "yahei", "pingfangsc", "hiraginosansgb", "heitisc", "wenquanyi", "simhei"}
	koreanFamilies   = []string{"cjkkr", "sanskr", "malgun", "applesdgothic", "nanumgothic"}
)

// suits is higher for a font with the right language's forms, and then for one more like Rubik Bold.
func (e *entry) suits(t taste) (mark int) {
	var native bool
	switch {
	case t.script == language.Hangul:
		native = containsAny(e.Family, koreanFamilies...)
	case t.script == language.Han && !t.japanese:
		native = containsAny(e.Family, chineseFamilies...)
	case t.script == language.Han, t.script == language.Hiragana, t.script == language.Katakana:
		native = containsAny(e.Family, japaneseFamilies...) || e.Family == "hiraginosans"
	default:
		native = !containsAny(e.Family, "cjk") // their Greek and Latin letters are an afterthought
	}
	for _, virtue := range [...]bool{
		native,
		!containsAny(e.Family, "unifont"), // has everything, as coarse pixels
		e.Aspect.Style != font.StyleItalic,
		!containsAny(e.Family, "serif", "mono", "mincho", "song", "times", "courier", "nastaliq"),
		e.Aspect.Weight >= font.WeightSemibold && e.Aspect.Weight <= font.WeightExtraBold,
		e.Aspect.Stretch == font.StretchNormal,
		containsAny(e.Family, "notosans", "segoeui", "nirmala", "leelawadee"),
		e.Aspect.Weight >= font.WeightNormal,
	} {
		if mark *= 2; virtue {
			mark++
		}
	}
	return mark
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// draws reads no more of the font than it must. A font of coloured pictures has no outlines, and will not do.
func (e *entry) draws(piece string) bool {
	if e.cmap == nil && !e.broken {
		read(e.path, func(loaders []*opentype.Loader) { e.cmap = readCmap(loaders[e.index]) })
		e.broken = e.cmap == nil
	}
	if e.broken || !hasAll(func(r rune) bool { index, ok := e.cmap.Lookup(r); return ok && index != 0 }, piece) {
		return false
	}
	if e.parsed == nil {
		read(e.path, func(loaders []*opentype.Loader) { e.parsed, _ = font.NewFont(loaders[e.index]) }) // nil on an error
		e.broken = e.parsed == nil
	}
	return !e.broken && hasInk(e.parsed, piece)
}

func readCmap(loader *opentype.Loader) font.Cmap {
	raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil
	}
	cmap, _, _ := font.ProcessCmap(table, tables.FPNone) // nil on an error
	return cmap
}

// hasInk tries the piece out, so that a font which would make the shaper panic does so here.
func hasInk(parsed *font.Font, piece string) (ok bool) {
	defer func() { _ = recover() }()
	face, runes := boldFace(parsed), []rune(piece)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Face: face, Size: fixed.I(shapedAt), Script: pieceScript(piece)}
	inked := false
	for _, g := range new(shaping.HarfbuzzShaper).ShapeNoExtents(input).Glyphs {
		outline, _ := face.GlyphDataOutline(g.GlyphID)
		inked = inked || len(outline.Segments) > 0
	}
	return inked
}

// boldFace is the font as it is, unless its weight can be varied.
func boldFace(parsed *font.Font) *font.Face {
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(font.WeightBold)}})
	return face
}
