// Numberhunt is a party game: up to four people at one computer race to tap the right numbers.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"numberhunt/internal/platform/system"
	"numberhunt/internal/release/licences"
	"numberhunt/internal/save"
	"numberhunt/internal/save/setting"
)

var usage = `Number Hunt: up to four people race to tap the right numbers.

  numberhunt [flags]                 open the title screen
  numberhunt lab [flags]             open the Juice Lab
  numberhunt replay FILE [--verify]  play a replay; --verify only checks it
  numberhunt simulate [--matches N]  log matches between bots, with no window;
                                     also the flags from --mode to --rounds
  numberhunt doctor                  print what a bug report needs
  numberhunt settings                print the settings in effect, as TOML
  numberhunt sound CUE --out F.wav   render a cue, or "music";
                                     also --streak N, --exact
  numberhunt bench [--particles N] [--seconds S] [--paced]
                                     time the renderer
  numberhunt licences                print the licences of all that is built in

Flags, for this run only:
  --mode ` + oneOf(setting.ModeNames()) + `
                          skip the menus and start the countdown
  --challenge TEXT        play the challenge whose code is in the text, as p1
  --p1 D, --p2 D,         mouse, wasd, arrows, key1, key2, pad1 to pad4,
  --p3 D, --p4 D          phone1 to phone4, bot:easy, bot:normal or bot:hard;
                          or none, except p1
  --phones auto|HOST:PORT let phones join; port 0 picks a free one
  --sides S               all, pairs (p1 and p3 against p2 and p4) or together
  --numbers N             the board of Race and Rush: 20, 50 or 99
  --powers on|off         the bomb, ice and the magnet, in a Rush with rivals;
                          with --mode or simulate, off unless given
  --twist NAME            the first round's twist, one of
                          ` + oneOf(setting.TwistNames()) + `
  --trail T               an Expedition's: stroll, hike (the default) or summit
  --seed N                choose the boards
  --rounds N              the round wins that take the match, 1 to 9
  --size WxH              the window, such as 1920x1080
  --fullscreen
  --reduced-motion M      on, off or system
  --lang CODE             system, en, es, fr, de, pt-BR, ru, ja or zh-Hans
  --mute
  --config-dir DIR        where settings, records and the log live;
                          also for "settings" and "doctor"
  --event-log FILE        write what happens as JSON Lines
  --version, --help
`

var errNoConfigFolder = errors.New("cannot find your config folder")

// A wrongCall is a mistake on the command line.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

func main() {
	system.UseTerminal()
	err := run(os.Args[1:])
	if errors.Is(err, flag.ErrHelp) {
		fmt.Print(usage)
		return
	}
	if err == nil {
		return
	}
	complain(err.Error())
	system.Alert(asSentence(err.Error()))
	if _, ok := errors.AsType[wrongCall](err); ok {
		os.Exit(2)
	}
	os.Exit(1)
}

// alertAtCrash lets the panic go on, to the terminal and the log.
func alertAtCrash() {
	if fault := recover(); fault != nil {
		system.Alert("The game crashed. Please report it, with " + save.LogName + " from the folder that holds your settings.")
		panic(fault)
	}
}

func run(args []string) error {
	defer alertAtCrash()
	// macOS may add this at the first launch of a downloaded app.
	args = slices.DeleteFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-psn_") })
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return playCommand(args, false)
	}
	switch args[0] {
	case "lab":
		return playCommand(args[1:], true)
	case "replay":
		return replayCommand(args[1:])
	case "simulate":
		return simulateCommand(args[1:])
	case "bench":
		return benchCommand(args[1:])
	case "doctor":
		return doctorCommand(args[1:])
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
	folder, err := parseConfigDir(args)
	if err != nil {
		return err
	}
	file := setting.Open(folder)
	for _, warning := range file.Warnings {
		complain(warning.Error())
	}
	_, err = fmt.Print(setting.Encode(file.Value))
	return err
}

// parseConfigDir is for a command whose only flag is --config-dir.
func parseConfigDir(args []string) (save.Folder, error) {
	flags := newFlags()
	dir := flags.String("config-dir", "", "")
	if err := parseOnlyFlags(flags, args); err != nil {
		return "", err
	}
	return configFolder(*dir)
}

func configFolder(chosen string) (save.Folder, error) {
	if chosen != "" {
		return save.Folder(chosen), nil
	}
	folder, err := save.DefaultFolder()
	if err != nil {
		return "", fmt.Errorf("%w (%w); name one with --config-dir", errNoConfigFolder, err)
	}
	return folder, nil
}

func asSentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + message[size:] + "."
}
