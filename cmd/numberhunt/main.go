// Numberhunt is a party game: two people at one computer race to tap the right numbers.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"numberhunt/internal/licences"
	"numberhunt/internal/store"
)

// version is set by the Makefile.
var version = "dev"

const usage = `Number Hunt: two people race to tap the right numbers.

  numberhunt [flags]                 open the title screen
  numberhunt settings                print the settings in effect, as TOML
  numberhunt sound CUE --out F.wav   render a cue; also --streak N, --exact
  numberhunt licences                print the licences of the font and libraries

Flags, for this run only:
  --mode race             skip the menus and start the countdown
  --p1 D, --p2 D          mouse, wasd, arrows, pad1 to pad4, bot:easy,
                          bot:normal or bot:hard; p2 can also be none
  --seed N                choose the boards
  --rounds N              the round wins that take the match, 1 to 9
  --size WxH              the window, such as 1920x1080
  --fullscreen
  --reduced-motion M      on, off or system
  --mute
  --config-dir DIR        where settings.toml lives; also for "settings"
  --event-log FILE        write what happens as JSON Lines
  --version, --help
`

// A wrongCall is a mistake on the command line.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

func main() {
	err := run(os.Args[1:])
	if errors.Is(err, flag.ErrHelp) {
		fmt.Print(usage)
		return
	}
	if err == nil {
		return
	}
	complain(err.Error())
	if _, ok := errors.AsType[wrongCall](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return playCommand(args)
	}
	switch args[0] {
	case "lab":
		return labCommand(args[1:])
	case "replay":
		return replayCommand(args[1:])
	case "bench":
		return benchCommand(args[1:])
	case "sound":
		return soundCommand(args[1:])
	case "settings":
		return settingsCommand(args[1:])
	case "licences", "licenses":
		if err := parseOnlyFlags(newFlags(), args[1:]); err != nil {
			return err
		}
		return licences.Print(os.Stdout)
	case "help":
		return flag.ErrHelp
	}
	return wrongCall(fmt.Sprintf("there is no command %q; see numberhunt --help", args[0]))
}

func settingsCommand(args []string) error {
	flags := newFlags()
	dir := flags.String("config-dir", "", "")
	if err := parseOnlyFlags(flags, args); err != nil {
		return err
	}
	folder, err := configFolder(*dir)
	if err != nil {
		return err
	}
	settings, warnings := folder.Load()
	for _, warning := range warnings {
		complain(warning)
	}
	_, err = fmt.Print(store.Encode(settings))
	return err
}

func configFolder(chosen string) (store.Folder, error) {
	if chosen != "" {
		return store.Folder(chosen), nil
	}
	folder, err := store.DefaultFolder()
	if err != nil {
		return "", fmt.Errorf("cannot find your config folder (%w); name one with --config-dir", err)
	}
	return folder, nil
}

var oneLine = strings.NewReplacer("\n", " ", "\r", " ")

func complain(message string) { fmt.Fprintln(os.Stderr, "numberhunt:", oneLine.Replace(message)) }
