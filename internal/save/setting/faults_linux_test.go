package setting

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"numberhunt/internal/save"
)

// The faults are real, so they happen in a child: this same test binary.
func TestMain(m *testing.M) {
	folder := save.Folder(os.Getenv("FAULTY_FOLDER"))
	var err error
	switch os.Getenv("FAULT") {
	case "":
		os.Exit(m.Run())
	case "read-only":
		if os.Geteuid() == 0 { // root ignores permissions
			err = syscall.Setuid(65534)
		}
	case "full":
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 100, Max: 100})
	case "kill":
		for {
			runGame(folder, func(s *Settings) { s.Mono = !s.Mono })
			fmt.Println("saved")
		}
	}
	if err != nil {
		panic(err)
	}
	fmt.Println(strings.Join(runGame(folder, mute, func(s *Settings) { s.Mono = true }), "\n"))
}

func child(fault string, folder save.Folder) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), "FAULT="+fault, "FAULTY_FOLDER="+string(folder))
	return cmd
}

func TestAFolderThatTakesNoWritesLosesNothingAndSaysSoOnce(t *testing.T) {
	sample := contents(t, "testdata/settings-v1.toml")
	sample = strings.Replace(sample, "muted = true", "muted = false", 1)
	for fault, cause := range map[string]string{"read-only": "permission denied", "full": "file too large"} {
		folder := folderWith(t, sample)
		if fault == "read-only" {
			for path, mode := range map[string]os.FileMode{filepath.Dir(string(folder)): 0o755, string(folder): 0o555, folder.Path(save.SettingsName): 0o444} {
				if err := os.Chmod(path, mode); err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { _ = os.Chmod(path, 0o700) })
			}
		}
		output, err := child(fault, folder).CombinedOutput()
		if want := "Settings cannot be saved: " + cause + ". Changes last until you quit\n"; err != nil || string(output) != want {
			t.Errorf("%s: %v, %q", fault, err, output)
		}
		if left, _ := filepath.Glob(folder.Path("settings*")); len(left) != 1 || contents(t, left[0]) != sample {
			t.Errorf("%s: left %v", fault, left)
		}
	}
}

func TestAKillInMidSaveLeavesAWholeFile(t *testing.T) {
	off := contents(t, "testdata/settings-v1.toml")
	off, on := strings.Replace(off, "mono = true", "mono = false", 1), off
	folder := folderWith(t, off)
	for round := range 25 {
		cmd := child("kill", folder)
		output, err := cmd.StdoutPipe()
		if err != nil || cmd.Start() != nil || !bufio.NewScanner(output).Scan() {
			t.Fatal("the child never saved")
		}
		// Watching while it saves catches far more moments than the kills alone.
		for until := time.Now().Add(time.Duration(round) * 300 * time.Microsecond); ; {
			killed := time.Now().After(until) && cmd.Process.Kill() == nil && cmd.Wait() != nil
			if got := contents(t, folder.Path(save.SettingsName)); got != on && got != off {
				t.Fatalf("the file holds %q", got)
			}
			if killed {
				break
			}
		}
	}
	if warnings := runGame(folder, func(s *Settings) { s.Volume = 1 }); warnings != nil {
		t.Errorf("after the kills: %q", warnings)
	}
}

func TestALinkedFileStaysALink(t *testing.T) {
	dotfiles, folder := folderWith(t, "version = 1\n"), save.Folder(t.TempDir())
	if err := os.Symlink(dotfiles.Path(save.SettingsName), folder.Path(save.SettingsName)); err != nil {
		t.Fatal(err)
	}
	runGame(folder, mute)
	if got, _ := load(dotfiles); !got.Muted {
		t.Error("the link's target was not saved to")
	}
}

func TestAPipeInTheFilesPlaceDoesNotHang(t *testing.T) {
	folder := save.Folder(t.TempDir())
	if err := syscall.Mkfifo(folder.Path(save.SettingsName), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, warnings := load(folder); len(warnings) != 1 || !strings.Contains(warnings[0], "not a plain file") {
		t.Errorf("warnings %q", warnings)
	}
}
