// Package system asks the operating system for the player's languages and motion setting, keeps its screen
// awake, and tells a player with no terminal why the game stopped. It uses no cgo, so the code for
// every system can be vetted on any.
package system

const (
	alertTitle  = "Number Hunt has stopped"
	awakeReason = "Playing with a gamepad"
)
