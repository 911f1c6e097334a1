package main

import "numberhunt/internal/platform/speech"

func (d *desktop) Speak(speech.Phrase) {}
