package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/internal/challenge"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

func newFlags() *flag.FlagSet {
	flags := flag.NewFlagSet("numberhunt", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // main prints one line, not the whole usage
	return flags
}

var flagWording = strings.NewReplacer("flag provided but not defined: -", "there is no flag --", "flag -", "--", "argument: -", "argument: --")

// parse reads flags wherever they stand, and returns the other words.
func parse(flags *flag.FlagSet, args []string) (others []string, err error) {
	for {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, wrongCall(flagWording.Replace(err.Error()) + "; see numberhunt --help")
		}
		if flags.NArg() == 0 {
			return others, nil
		}
		others, args = append(others, flags.Arg(0)), flags.Args()[1:]
	}
}

func parseOnlyFlags(flags *flag.FlagSet, args []string) error {
	others, err := parse(flags, args)
	if len(others) > 0 {
		return wrongCall(fmt.Sprintf("%q is not a flag, and a command must come first; see numberhunt --help", others[0]))
	}
	return err
}

// options are the flags of a game. A nil pointer is a flag that was not given.
type options struct {
	matchOptions
	openLab             bool
	replay              *replay.Replay
	challengeText       *string
	challenge           *challenge.Challenge
	replayPath          string
	seed                game.Seed
	rounds              *int
	size                *[2]setting.Pixels
	motion              *setting.Motion
	language            *words.Language
	fullscreen, mute    *bool
	configDir, eventLog string
	phones              string // empty if the flag was not given
	version             bool
}

// gameFlags fills in its options as it is parsed.
func gameFlags() (*options, *flag.FlagSet) {
	o, flags := &options{seed: game.Seed(rand.Uint64())}, newFlags()
	o.define(flags)
	flags.Func("seed", "", o.setSeed)
	flags.Func("challenge", "", func(text string) error { o.challengeText = &text; return nil })
	flags.Func("rounds", "", o.setRounds)
	flags.Func("size", "", o.setSize)
	flags.Func("reduced-motion", "", o.setMotion)
	flags.Func("lang", "", o.setLanguage)
	flags.Func("phones", "", o.setPhones)
	flags.BoolFunc("fullscreen", "", switchSetter(&o.fullscreen))
	flags.BoolFunc("mute", "", switchSetter(&o.mute))
	flags.StringVar(&o.configDir, "config-dir", "", "")
	flags.StringVar(&o.eventLog, "event-log", "", "")
	flags.BoolVar(&o.version, "version", false, "")
	return o, flags
}

func (o *options) setSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("use a whole number, 0 or more")
	}
	o.seed = game.Seed(seed)
	return nil
}

// findChallenge waits until the flags are parsed, as their errors would print the whole text.
func (o *options) findChallenge() error {
	if o.challengeText == nil {
		return nil
	}
	others := o.matchOptions
	if others.seats[0] = nil; o.openLab || o.replay != nil || others != (matchOptions{}) {
		return wrongCall("--challenge starts a game of its own for --p1; leave out any command, and the flags from --mode to --twist")
	}
	found, err := challenge.Find(*o.challengeText)
	if err != nil {
		return wrongCall(err.Error())
	}
	o.challenge = &found
	return nil
}

func (o *options) setRounds(text string) error {
	rounds, err := strconv.Atoi(text)
	if err != nil || rounds < 1 || rounds > setting.MaxRounds {
		return fmt.Errorf("use a whole number from 1 to %d", setting.MaxRounds)
	}
	o.rounds = &rounds
	return nil
}

func (o *options) setSize(text string) error {
	left, right, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	width, widthErr := strconv.Atoi(left)
	height, heightErr := strconv.Atoi(right)
	size := [...]setting.Pixels{setting.Pixels(width), setting.Pixels(height)}
	if widthErr != nil || heightErr != nil || size[0] < setting.MinWidth || size[1] < setting.MinHeight || max(size[0], size[1]) > setting.MaxSide {
		return fmt.Errorf("use WxH, from %dx%d to %dx%[3]d", setting.MinWidth, setting.MinHeight, setting.MaxSide)
	}
	o.size = &size
	return nil
}

func (o *options) setMotion(name string) error {
	choice := slices.Index(setting.MotionNames, strings.ToLower(name))
	if choice < 0 {
		return errors.New("use on, off or system")
	}
	o.motion = new(setting.Motion(choice))
	return nil
}

func (o *options) setLanguage(code string) error {
	language, ok := words.ParseLanguage(code)
	if !ok {
		return errors.New("use one of " + strings.Join(words.LanguageCodes(), ", "))
	}
	o.language = &language
	return nil
}

func switchSetter(option **bool) func(string) error {
	return func(text string) error {
		on, err := strconv.ParseBool(text)
		if err != nil {
			return errors.New("use true or false")
		}
		*option = &on
		return nil
	}
}

// override lays the flags over the saved settings.
func (o *options) override(s setting.Settings) setting.Settings {
	o.layOver(&s)
	if o.size != nil {
		s.Width, s.Height = o.size[0], o.size[1]
	}
	setIfGiven(&s.Rounds, o.rounds)
	setIfGiven(&s.ReducedMotion, o.motion)
	setIfGiven(&s.Fullscreen, o.fullscreen)
	setIfGiven(&s.Language, o.language)
	setIfGiven(&s.Muted, o.mute)
	return s
}

func setIfGiven[T comparable](setting, option *T) {
	if option != nil {
		*setting = *option
	}
}
