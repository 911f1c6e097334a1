package safefile

import (
	"errors"
	"os"
	"syscall"
	"testing"
)

func TestLinksStayLinks(t *testing.T) {
	for name, c := range map[string]struct {
		links  map[string]string
		target string
	}{
		"a file":                     {map[string]string{"game/a.txt": "../dots/old.txt"}, "dots/old.txt"},
		"a file that is not there":   {map[string]string{"game/a.txt": "../dots/new.txt"}, "dots/new.txt"},
		"a link to a link":           {map[string]string{"game/a.txt": "../dots/hop", "dots/hop": "new.txt"}, "dots/new.txt"},
		"a folder":                   {map[string]string{"game": "dots"}, "dots/a.txt"},
		"a folder that is not there": {map[string]string{"game": "dots/new"}, "dots/new/a.txt"},
		"up from a linked folder":    {map[string]string{"game": "dots/deep", "dots/deep/a.txt": "../old.txt"}, "dots/old.txt"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, os.MkdirAll("dots/deep", 0o700))
			must(t, os.WriteFile("dots/old.txt", nil, 0o600))
			if c.links["game"] == "" {
				must(t, os.Mkdir("game", 0o700))
			}
			for link, target := range c.links {
				must(t, os.Symlink(target, link))
			}
			must(t, Locked("game/a.txt", func() error { return Write("game/a.txt", []byte("damaged")) }))
			_, err := WriteOverDamaged("game/a.txt", []byte("mended"))
			must(t, err)
			expectText(t, c.target, "mended")
			expectText(t, "game/a.txt.unreadable-1", "damaged")
			for link, target := range c.links {
				if got, err := os.Readlink(link); got != target {
					t.Errorf("%s leads to %q (%v)", link, got, err)
				}
			}
		})
	}
}

func TestALinkThatCannotBeFollowedIsLeftAlone(t *testing.T) {
	for _, target := range []string{"unplugged/a.txt", "a.txt"} {
		t.Chdir(t.TempDir())
		must(t, os.Symlink(target, "a.txt"))
		err := Write("a.txt", nil)
		if got, _ := os.Readlink("a.txt"); err == nil || got != target {
			t.Errorf("the link to %s now leads to %q (%v)", target, got, err)
		}
		expectFiles(t, ".", 1)
	}
}

func TestAFileKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("a.txt", nil))
	must(t, os.Chmod("a.txt", 0o664))
	must(t, Write("a.txt", nil))
	if info, err := os.Stat("a.txt"); err != nil || info.Mode() != 0o664 {
		t.Error(info, err)
	}
}

func TestAFullDiskSetsNothingAside(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("a.txt", []byte("damaged")))
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	_, err := WriteOverDamaged("a.txt", make([]byte, 2<<20))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if !errors.Is(err, syscall.EFBIG) {
		t.Error(err)
	}
	expectText(t, "a.txt", "damaged")
	expectFiles(t, ".", 1)
}
