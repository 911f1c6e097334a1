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
	"numberhunt/internal/save"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/text/words"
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
	settings, hub := setting.Defaults(), pads.NewHub(pads.Config{GOOS: runtime.GOOS})
	if err != nil {
		finding("Files", err.Error())
	} else {
		settings, hub = examineFiles(folder)
	}
	examineMotion(motion, settings.ReducedMotion)
	examineSound(settings)
	examineSpeech(settings.Speech)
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

func examineFiles(folder save.Folder) (setting.Settings, *pads.Hub) {
	var places []string
	for _, name := range append(save.Names(), folder.Dailies()...) {
		place := folder.Path(name)
		if _, err := os.Stat(place); errors.Is(err, fs.ErrNotExist) {
			place += " (not there)"
		} else if err != nil {
			place += fmt.Sprintf(" (%v)", textfile.Cause(err))
		}
		places = append(places, place)
	}
	finding("Files", places...)
	settings, players := setting.Open(folder), roster.Open(folder)
	hub, padWarnings := loadPads(folder)
	warnings := slices.Concat(settings.Warnings, myfeel.Open(folder).Warnings, archive.Examine(folder), players.Warnings, padWarnings, unwritable(folder))
	finding("Warnings", words.InEnglish(warnings)...)
	examineFonts(settings.Value, players.Value)
	return settings.Value, hub
}

// unwritable names the files that the game would fail to save.
func unwritable(folder save.Folder) (warnings []words.Notice) {
	for _, name := range []string{save.SettingsName, save.FeelName, save.RecordsName, save.RosterName, save.PadMappingsName} {
		if err := safefile.CanWrite(folder.Path(name)); err != nil {
			warnings = append(warnings, words.FileCannotBeWritten(name, textfile.Cause(err)))
		}
	}
	return warnings
}

func examineMotion(watcher *system.MotionWatcher, choice setting.Motion) {
	for watcher.Preference() == system.Unknown { // it gives up by itself
		time.Sleep(10 * time.Millisecond)
	}
	word := map[bool]string{false: "full", true: "reduced"}
	systemReduces := watcher.Preference() == system.ReducedMotion
	reduced := choice == setting.ReduceMotion || choice == setting.FollowSystem && systemReduces
	finding("Motion",
		fmt.Sprintf("%s, as reduced_motion is %q", word[reduced], setting.MotionNames[choice]),
		fmt.Sprintf("the system's choice is %s: %s", word[systemReduces], watcher.Source()))
}

func examineSound(settings setting.Settings) {
	output := "no device will play, so the game is silent"
	if d, ok := speaker.Describe(settings.OutputDevice); ok {
		output = fmt.Sprintf("%s, through %s; buffers of %d frames at %d Hz", d.Device, d.Backend, d.PeriodFrames, audio.SampleRate)
	}
	finding("Sound", output, fmt.Sprintf("volume = %d, music_volume = %d, muted = %t, output_device = %q",
		settings.Volume, settings.Music, settings.Muted, settings.OutputDevice))
}

func examineDisplay(hub *pads.Hub) {
	size := window.Size{Width: int(setting.MinWidth), Height: int(setting.MinHeight)}
	win, err := window.Open(window.Config{Size: size, Smallest: size})
	if errors.Is(err, window.ErrNoDisplay) {
		finding("Screens", err.Error())
		finding("OpenGL", "unknown without a display")
		finding("Pads", "unknown without a display")
		return
	}
	if err == nil {
		defer win.Close()
		err = compileShaders()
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

func compileShaders() error {
	renderer, err := render.New()
	if err == nil {
		renderer.WarmUp() // which links the programs that New leaves for later
	}
	return err
}
