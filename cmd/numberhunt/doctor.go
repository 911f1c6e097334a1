package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"time"

	"numberhunt/audio"
	"numberhunt/audio/speaker"
	"numberhunt/internal/pads"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/platform/window"
	"numberhunt/internal/save/padmap"
	"numberhunt/internal/save/store"
	"numberhunt/internal/save/textfile"
	"numberhunt/render"
)

// doctorCommand tries each part as the game would, and writes no file. It prints as
// it goes, so that a driver which hangs or crashes is named by the line that is missing.
func doctorCommand(args []string) error {
	folder, err := parseConfigDir(args)
	if err != nil && !errors.Is(err, errNoConfigFolder) {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	motion := system.WatchMotion(ctx)

	finding("Version", versionLine())
	finding("System", fmt.Sprintf("%s/%s, %d cores, built with %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version()))
	settings, hub := store.Defaults(), pads.NewHub(pads.Config{GOOS: runtime.GOOS})
	if err != nil {
		finding("Files", err.Error())
	} else {
		settings, hub = examineFiles(folder)
	}
	examineMotion(motion, settings.ReducedMotion)
	examineSound(settings)
	examineDisplay(hub)
	return nil
}

// finding prints lines under one label.
func finding(label string, lines ...string) {
	if len(lines) == 0 {
		lines = []string{"none"}
	}
	for _, line := range lines {
		fmt.Printf("%-10s%s\n", label, oneLine.Replace(line))
		label = ""
	}
}

func examineFiles(folder store.Folder) (settings store.Settings, hub *pads.Hub) {
	var places []string
	for _, name := range []string{"settings.toml", "feel.toml", "records.json", "replays", padmap.FileName, logName} {
		place := folder.Path(name)
		if _, err := os.Stat(place); errors.Is(err, fs.ErrNotExist) {
			place += " (not there)"
		} else if err != nil {
			place += fmt.Sprintf(" (%v)", textfile.Cause(err))
		}
		places = append(places, place)
	}
	finding("Files", places...)
	settings, warnings := folder.Load()
	_, feelWarnings := folder.LoadFeel()
	hub, padWarnings := loadPads(folder)
	finding("Warnings", slices.Concat(warnings, feelWarnings, padWarnings)...)
	return settings, hub
}

func examineMotion(watcher *system.MotionWatcher, choice store.Motion) {
	for watcher.Preference() == system.Unknown { // it gives up by itself
		time.Sleep(10 * time.Millisecond)
	}
	word := map[bool]string{false: "full", true: "reduced"}
	systemReduces := watcher.Preference() == system.ReducedMotion
	reduced := choice == store.ReduceMotion || choice == store.FollowSystem && systemReduces
	finding("Motion",
		fmt.Sprintf("%s, as reduced_motion is %q", word[reduced], store.MotionNames[choice]),
		fmt.Sprintf("the system's choice is %s: %s", word[systemReduces], watcher.Source()))
}

func examineSound(settings store.Settings) {
	output := "no device will play, so the game is silent"
	if d, ok := speaker.Describe(settings.OutputDevice); ok {
		output = fmt.Sprintf("%s, through %s; buffers of %d frames at %d Hz", d.Device, d.Backend, d.PeriodFrames, audio.SampleRate)
	}
	finding("Sound", output, fmt.Sprintf("volume = %d, music_volume = %d, muted = %t, output_device = %q",
		settings.Volume, settings.Music, settings.Muted, settings.OutputDevice))
}

func examineDisplay(hub *pads.Hub) {
	size := window.Size{Width: int(store.MinWidth), Height: int(store.MinHeight)}
	win, err := window.Open(window.Config{Size: size, Smallest: size})
	if errors.Is(err, window.ErrNoDisplay) {
		finding("Screens", err.Error())
		finding("OpenGL", "unknown without a display")
		finding("Pads", "unknown without a display")
		return
	}
	if err == nil {
		defer win.Close()
		_, err = render.New()
	}
	survey, verdict := window.Look(hub), "the game's shaders compile"
	if err != nil {
		verdict = err.Error()
	}
	finding("Screens", survey.Screens...)
	if survey.Version == "" {
		finding("OpenGL", verdict)
	} else {
		finding("OpenGL", survey.Version, survey.Renderer, verdict)
	}
	finding("Pads", survey.Pads...)
}
