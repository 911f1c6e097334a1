// Command speaker is the game's sound and nothing else, for BenchmarkSpeakerAtRest.
package main

import (
	"numberhunt/audio"
	"numberhunt/audio/speaker"
)

func main() {
	speaker.Open(audio.NewMixer(1), "")
	select {}
}
