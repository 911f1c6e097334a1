package typeset

import (
	"io"
	"io/fs"
	"log"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// Library is the fonts in some folders. It reads nothing until a letter is asked for, and writes nothing.
//
// Package fontscan knows the system's folders and chooses among the fonts, but the files are opened here. Its own
// scan cannot check a file first or say which was damaged, and it finds no fonts if it cannot open one or write its cache.
type Library struct {
	folders func() []string

	lock       sync.Mutex
	scan       sync.Once
	fonts      []*installed
	unreadable []string // files so damaged that nobody can tell which letters they had
}

// An installed font is parsed in full only once it has been chosen.
type installed struct {
	fontscan.Location
	font.Description
	cmap    font.Cmap
	parsed  *font.Font
	damaged atomic.Bool // a Setter may be the one that finds out
}

// SystemLibrary is the fonts that are installed on this computer.
func SystemLibrary() *Library {
	return &Library{folders: func() []string {
		folders, _ := fontscan.DefaultFontDirectories(quiet) // none on an error
		return folders
	}}
}

var quiet = log.New(io.Discard, "", 0)

// NewLibrary is the fonts in and under those folders.
func NewLibrary(folders ...string) *Library {
	return &Library{folders: func() []string { return folders }}
}

// fontPaths follows links, and passes over what it cannot read.
func fontPaths(folders []string) (paths []string) {
	seen := map[string]bool{}
	for len(folders) > 0 {
		path, err := filepath.EvalSymlinks(folders[0])
		folders = folders[1:]
		if err != nil {
			continue
		}
		_ = filepath.WalkDir(path, func(path string, file fs.DirEntry, err error) error {
			switch {
			case err != nil || seen[path]:
			case file.Type() == fs.ModeSymlink:
				folders = append(folders, path)
			case file.Type().IsRegular() && isFontName(file.Name()):
				paths = append(paths, path)
			}
			seen[path] = true
			return nil
		})
	}
	return paths
}

// isFontName leaves out hidden files, such as the "._Name.ttf" that a Mac puts beside a font.
func isFontName(name string) bool {
	return name[0] != '.' && slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(name)))
}

func (l *Library) addFonts(file fontFile) (sound bool) {
	for i, loader := range file.fonts {
		if !file.isSound(i, isCharacterMap) {
			return false
		}
		raw, _ := loader.RawTable(opentype.MustNewTag("cmap")) // an empty table does not parse
		table, _, err := tables.ParseCmap(raw)
		if err != nil {
			return false
		}
		cmap, _, err := font.ProcessCmap(table, tables.FPNone) // which fails for a font from before Unicode
		description, _ := font.Describe(loader, nil)
		family := font.NormalizeFamily(description.Family)
		if strings.HasPrefix(family, "unifont") { // it has everything, as coarse pixels, so it is made the worst match
			description.Aspect.Stretch = font.StretchUltraExpanded
		}
		claimsEveryLetter := strings.Contains(family, "lastresort") || strings.Contains(family, "adobeblank")
		if err == nil && !claimsEveryLetter {
			at := fontscan.Location{File: file.Name(), Index: uint16(i)}
			l.fonts = append(l.fonts, &installed{Location: at, Description: description, cmap: cmap})
		}
	}
	return true
}

// find looks for the most suitable font that draws a piece of text.
func (l *Library) find(want request) answer {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.scan.Do(func() {
		for _, path := range fontPaths(l.folders()) {
			if isDamaged(path, l.addFonts) {
				l.unreadable = append(l.unreadable, path)
			}
		}
	})
	a := answer{request: want}
	candidates := slices.DeleteFunc(slices.Clone(l.fonts), func(f *installed) bool { return !hasAll(f.has, want.piece) })
	for len(candidates) > 0 {
		i := mostSuitable(candidates, want.writing)
		if f := candidates[i]; f.draws(want.piece) {
			a.font = f
			return a
		} else if f.damaged.Load() {
			a.damaged = append(a.damaged, f.File)
		}
		candidates = slices.Delete(candidates, i, i+1)
	}
	a.damaged = append(a.damaged, l.unreadable...)
	return a
}

// mostSuitable is the place of the font that has the right language's forms, and is most like Rubik Bold.
func mostSuitable(candidates []*installed, w writing) int {
	fonts, families := fontscan.NewFontMap(quiet), w.families()
	for _, f := range candidates {
		// Each has the letters, so each goes in unparsed, as a font of one stand-in letter.
		fonts.AddFace(&font.Face{Font: &font.Font{Cmap: oneLetter}}, f.Location, f.Description)
		if strings.HasPrefix(f.Family, "Noto Sans") && !strings.Contains(f.Family, "CJK") { // one family for each script
			families = append(families, f.Family)
		}
	}
	fonts.SetScript(w.script)
	fonts.SetQuery(fontscan.Query{
		Families: append(families, "Segoe UI", "Nirmala UI", "Leelawadee UI", fontscan.SansSerif),
		Aspect:   font.Aspect{Weight: font.WeightBold},
	})
	best := fonts.FontLocation(fonts.ResolveFace('a').Font)
	return slices.IndexFunc(candidates, func(f *installed) bool { return f.Location == best })
}

var oneLetter, _, _ = font.ProcessCmap(tables.Cmap{Records: []tables.EncodingRecord{{
	PlatformID: tables.PlatformMicrosoft, EncodingID: tables.PEMicrosoftUnicodeCs,
	Subtable: tables.CmapSubtable6{FirstCode: 'a', GlyphIdArray: []tables.GlyphID{1}},
}}}, tables.FPNone)

// families are those that Linux, Windows and macOS have for the languages that share characters.
func (w writing) families() []string {
	switch {
	case w.script == language.Hangul:
		return []string{"Noto Sans CJK KR", "Noto Sans KR", "Malgun Gothic", "Apple SD Gothic Neo", "NanumGothic"}
	case w.script == language.Han && !w.japanese:
		return []string{
			"Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "Source Han Sans CN", "Microsoft YaHei", "PingFang SC",
			"Hiragino Sans GB", "Heiti SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei", "SimHei",
		}
	case w.script == language.Han, w.script == language.Hiragana, w.script == language.Katakana:
		return []string{
			"Noto Sans CJK JP", "Noto Sans JP", "Source Han Sans JP", "Yu Gothic", "Meiryo", "Hiragino Sans", "Hiragino Kaku Gothic ProN",
			"IPAPGothic", "IPAexGothic", "TakaoPGothic", "VL Gothic", "MS Gothic",
		}
	}
	return nil
}

func (f *installed) has(r rune) bool {
	return survives(func() bool {
		index, ok := f.cmap.Lookup(r)
		return ok && index != 0
	})
}

// draws tries the piece out. A font of coloured pictures has no outlines, and will not do.
func (f *installed) draws(piece string) bool {
	if f.parsed == nil && !f.damaged.Load() {
		f.damaged.Store(isDamaged(f.File, f.parse))
	}
	if f.parsed == nil || f.damaged.Load() {
		return false
	}
	runes := []rune(piece)
	_, inked := new(shaper).shapeRun(runes, run{end: len(runes), face: systemFace(f), script: pieceScript(piece)}, false)
	return inked
}

func (f *installed) parse(file fontFile) (ok bool) {
	if file.isSound(int(f.Index), needsChecksum) {
		f.parsed, _ = font.NewFont(file.fonts[f.Index]) // nil on an error
	}
	return f.parsed != nil && systemFace(f) != nil // which reads the font's variations
}
