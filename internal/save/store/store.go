// Package store forwards to the packages that it was split into, until its callers use those.
package store

import (
	"numberhunt/internal/save"
	"numberhunt/internal/save/setting"
)

type (
	Settings = setting.Settings
	Motion   = setting.Motion
	Order    = setting.Order
	Percent  = setting.Percent
	Pixels   = setting.Pixels
	FPS      = setting.FPS
	Folder   = save.Folder
)

const (
	FollowSystem, ReduceMotion, FullMotion = setting.FollowSystem, setting.ReduceMotion, setting.FullMotion
	Forward, Reverse, Daily                = setting.Forward, setting.Reverse, setting.DailyTable
	MinWidth, MinHeight, MaxSide           = setting.MinWidth, setting.MinHeight, setting.MaxSide
	ScreenRate, MaxRounds, LongestName     = setting.ScreenRate, setting.MaxRounds, setting.LongestName
	MinDeadZone, MaxDeadZone               = setting.MinDeadZone, setting.MaxDeadZone
)

var MotionNames, Defaults, Encode, TidyName = setting.MotionNames, setting.Defaults, setting.Encode, setting.TidyName
