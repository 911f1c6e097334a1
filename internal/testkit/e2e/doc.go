// Package e2e plays the built binary as a person would, with real clicks, keys
// and pads. Each test starts its own X server, sound server and message bus.
package e2e
