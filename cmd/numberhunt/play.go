package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"numberhunt/audio"
	"numberhunt/audio/speaker"
	"numberhunt/internal/app"
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/platform/surface"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/typeset"
	"numberhunt/internal/text/words"
)

// Loading the sound system takes a core that the first picture needs, so it waits this long.
const soundDelay = 50 * time.Millisecond

func playCommand(args []string, openLab bool) error {
	o, flags := gameFlags()
	o.openLab = openLab
	if err := cmp.Or(parseOnlyFlags(flags, args), o.checkAlone()); err != nil {
		return err
	}
	return launch(o)
}

func launch(o *options) error {
	if o.mode != nil && (o.openLab || o.replay != nil) {
		return wrongCall("--mode starts a match, so it cannot go with lab or replay; leave one out")
	}
	if err := o.findChallenge(); err != nil {
		return err
	}
	if o.version {
		_, err := fmt.Println(versionLine())
		return err
	}
	folder, err := configFolder(o.configDir)
	if err != nil {
		return err
	}
	if err := o.checkOutputs(folder); err != nil {
		return err
	}
	openLog(folder)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return openAndRun(ctx, o, folder)
}

// openAndRun wires the parts together, and runs the game until it is closed.
func openAndRun(ctx context.Context, o *options, folder save.Folder) error {
	motion := system.WatchMotion(ctx) // first, as the answer can take a second
	go audio.NewMixer(0)              // the first mixer makes the wavetables, which can be done while the driver loads
	saved := setting.Open(folder)
	settings := o.override(saved.Value)
	if err := o.check(&settings); err != nil {
		return err
	}
	hub, padWarnings := loadPads(folder)

	win, err := surface.Open(window.Config{
		Size:     window.Size{Width: int(settings.Width), Height: int(settings.Height)},
		Smallest: window.Size{Width: int(setting.MinWidth), Height: int(setting.MinHeight)},
		Monitor:  startingMonitor(settings),
		Exact:    o.size != nil,
		Scaled:   o.size == nil && hasDefaultSize(settings),
	}, alertAtCrash)
	if err != nil {
		return err
	}
	defer win.Close()
	win.UsePads(hub)

	out, err := openOutputs(o.eventLog)
	if err != nil {
		return err
	}
	defer out.close()

	d := &desktop{Window: win.Window, motion: motion, mixer: audio.NewMixer(uint64(o.seed)), settings: settings, phones: o.phones}
	d.setLevels()
	d.speaker = sync.OnceValue(func() *speaker.Speaker { return speaker.Open(d.mixer, settings.OutputDevice) })
	time.AfterFunc(soundDelay, func() { d.speaker() })
	defer func() { d.speaker().Close() }()

	game := app.New(app.Config{
		Desktop: d, Sound: d.mixer, Log: out.log, Folder: folder, Complain: complain, Fonts: typeset.SystemLibrary(),
		Settings: settings, MotionFromFlag: o.motion != nil, FirstRun: saved.Missing, Seed: o.seed,
		SystemLanguage: words.Nearest(system.Languages()),
		SkipMenus:      o.mode != nil || o.challenge != nil, Challenge: o.challenge, OpenLab: o.openLab, Replay: o.replay, UsePhones: o.phones != "",
	})
	out.warn = game.Warn
	d.voice = speech.New(func(err error) { game.Warn(speechWarning(err)) })
	defer d.voice.Close()
	defer keepPads(hub, folder, game.Warn)()
	for _, warning := range slices.Concat(saved.Warnings, padWarnings) {
		game.Warn(warning)
	}
	d.saver = saved.Keep(settings.WithoutPhones(), game.Warn)
	defer d.saver.Close()
	defer game.Close()

	win.Show(displayOf(settings))
	go safefile.Sweep(string(folder), save.ReplaysName)
	runGame(ctx, d, game, win)
	return nil
}
