package system

import "os/exec"

// showAlert leaves the box to a process that outlives the game.
func showAlert(message string) {
	const script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
	_ = exec.Command("/usr/bin/osascript", "-e", script, alertTitle, message).Start() // there is nobody else to tell
}
