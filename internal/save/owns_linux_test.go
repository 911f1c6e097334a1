package save

import (
	"os"
	"slices"
	"testing"
)

func TestTheGameKnowsItsFilesUnderAnySpelling(t *testing.T) {
	t.Chdir(t.TempDir())
	here, _ := os.Getwd()
	for _, err := range []error{
		os.MkdirAll("game", 0o700), os.MkdirAll("cloud/replays", 0o700),
		os.WriteFile("game/records.json", nil, 0o600), os.WriteFile("game/.settings.lock", nil, 0o600), os.WriteFile("game/events.jsonl", nil, 0o600),
		os.WriteFile("cloud/settings", nil, 0o600), os.WriteFile("cloud/replays/old.json", nil, 0o600),
		os.Symlink("../cloud/settings", "game/settings.toml"), os.Symlink("../cloud/feel", "game/feel.toml"),
		os.Symlink("../cloud/replays", "game/replays"), os.Symlink("/dev/null", "game/numberhunt.log"),
		os.Symlink("game", "shortcut"), os.Symlink("game/records.json", "soft"), os.Symlink("game/gamecontrollerdb.txt", "dangling"), os.Symlink("loop", "loop"),
		os.Link("game/records.json", "hard"), os.Link("cloud/replays/old.json", "hard-replay"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for _, path := range []string{
		"game/records.json", here + "/game/./records.json", "cloud/../game//records.json", "game/RECORDS.JSON", "game/records.json. ", "shortcut/records.json",
		"soft", "hard", "dangling", "game/settings.toml", "cloud/settings", "game/feel.toml", "cloud/feel", "game/replays/../feel",
		"game/replays/new.json", "cloud/replays/old.json", "hard-replay", "game/records-2026.json", "game/.records.lock", "game/settings.toml.unreadable-2",
	} {
		if !Folder("game").Owns(path) || !Folder(here+"/shortcut").Owns(path) {
			t.Errorf("%s is not protected", path)
		}
	}
	for _, path := range []string{"records.json", "game/events.jsonl", "game/new.wav", "cloud/other", "/dev/null", "game/numberhunt.log", "loop", "loop/records.json", "nowhere/records.json"} {
		if Folder("game").Owns(path) {
			t.Errorf("%s is refused", path)
		}
	}
	for _, path := range []string{"new/game/settings.toml", here + "/new/../new/game/numberhunt.log", "new/game/replays", "new/game/replays/a.json"} {
		if !Folder("new/game").Owns(path) {
			t.Errorf("%s is not protected before the first run", path)
		}
	}
	if found := FoldersAround("soft"); !slices.ContainsFunc(found, func(f Folder) bool { return f.Owns("soft") }) || FoldersAround("cloud/other") != nil {
		t.Errorf("found %q", found)
	}
}
