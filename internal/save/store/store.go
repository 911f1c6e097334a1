// Package store forwards to the packages that it was split into, until its callers use those.
package store

import (
	"numberhunt/game/replay"
	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/archive"
	"numberhunt/internal/save/myfeel"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/setting"
)

type (
	Settings  = setting.Settings
	Motion    = setting.Motion
	Order     = setting.Order
	Percent   = setting.Percent
	Pixels    = setting.Pixels
	FPS       = setting.FPS
	Saver     = setting.Saver
	FeelSaver = myfeel.Saver
	Folder    save.Folder
	Archive   struct{ *archive.Archive }
)

const (
	FollowSystem, ReduceMotion, FullMotion = setting.FollowSystem, setting.ReduceMotion, setting.FullMotion
	Forward, Reverse, Daily                = setting.Forward, setting.Reverse, setting.DailyTable
	MinWidth, MinHeight, MaxSide           = setting.MinWidth, setting.MinHeight, setting.MaxSide
	ScreenRate, MaxRounds, LongestName     = setting.ScreenRate, setting.MaxRounds, setting.LongestName
	MinDeadZone, MaxDeadZone               = setting.MinDeadZone, setting.MaxDeadZone
)

var MotionNames, Defaults, Encode, TidyName, LoadReplay = setting.MotionNames, setting.Defaults, setting.Encode, setting.TidyName, replays.Load

func DefaultFolder() (Folder, error) {
	folder, err := save.DefaultFolder()
	return Folder(folder), err
}

func (f Folder) Path(name string) string { return save.Folder(f).Path(name) }

func (f Folder) Load() (Settings, []string) {
	file := setting.Open(save.Folder(f))
	return file.Value, file.Warnings
}

func (f Folder) LoadFeel() (effects.Feel, []string) {
	file := myfeel.Open(save.Folder(f))
	return file.Value, file.Warnings
}

func NewSaver(f Folder, running Settings, warn func(string)) *Saver {
	return setting.Open(save.Folder(f)).Keep(running, warn)
}

func NewFeelSaver(f Folder, _ effects.Feel, warn func(string)) *FeelSaver {
	file := myfeel.Open(save.Folder(f))
	return file.Keep(file.Value, warn)
}

func OpenArchive(f Folder, warn func(string)) *Archive {
	return &Archive{archive.Open(save.Folder(f), warn)}
}

func (a *Archive) Refresh() (skipped int, err error) {
	a.Check()
	return 0, nil
}

func (a *Archive) Replay(name string) (*replay.Replay, error) {
	fetched := <-a.Fetch(name)
	return fetched.Replay, fetched.Err
}
