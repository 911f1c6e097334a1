package words

// The Lab's stations, and why each technique works.
const (
	LabTitle Text = "Juice Lab"

	LabCoin         Text = "Coin"
	LabCoinWhy      Text = "A tap answers your eyes and ears at once, and the answer grows with your streak. Pause and it all drains away, so you keep going."
	LabSquash       Text = "Squash"
	LabSquashWhy    Text = "Soft things bulge as they flatten, so opposed axes read as weight, and uniform scale only as distance. A fixed base gives the tile a floor."
	LabHitstop      Text = "Hitstop"
	LabHitstopWhy   Text = "A contact is over in one frame, too fast to see. Freezing it for a blink lets the eye catch up, and feels like something heavy pushing back."
	LabShake        Text = "Shake"
	LabShakeWhy     Text = "A few pixels that die away quickly say that the whole world felt it, so keep the big one rare. A slight turn makes it a knock and not a slide."
	LabParticles    Text = "Particles"
	LabParticlesWhy Text = "Debris marks your hit after your eye has moved on. Pure chance leaves clumps and holes, so start from an even ring and jitter it."
	LabSound        Text = "Sound"
	LabSoundWhy     Text = "A pitch that climbs lets you hear your streak, and a little detune keeps the hundredth tap fresh. Ducking clears room for the rare cue."
)

// The Lab's rows.
const (
	LabAllJuice Text = "All juice"
	LabFlash    Text = "Flash"
	LabTint     Text = "Tint"
	LabTapForMe Text = "Tap for me"
	LabAxes     Text = "Axes"
	LabAnchor   Text = "Anchor"
	LabDepth    Text = "Depth"
	LabLength   Text = "Length"
	LabHoldFor  Text = "For"
	LabHold     Text = "Hold"
	LabSize     Text = "Size"
	LabRotation Text = "Rotation"
	LabReach    Text = "Reach"
	LabPattern  Text = "Pattern"
	LabCount    Text = "Count"
	LabSpread   Text = "Spread"
	LabStress   Text = "Stress"
	LabWave     Text = "Wave"
	LabPitch    Text = "Pitch"
	LabGlide    Text = "Glide"
	LabDetune   Text = "Detune"
	LabStreak   Text = "Streak"
	LabDucking  Text = "Ducking"
)

// What the Lab's rows can be set to.
const (
	LabOpposed  Text = "Opposed"
	LabUniform  Text = "Uniform"
	LabBottom   Text = "Bottom"
	LabCentre   Text = "Centre"
	LabAWin     Text = "A win"
	LabANewTier Text = "A new tier"
	LabSmall    Text = "Small"
	LabMedium   Text = "Medium"
	LabLarge    Text = "Large"
	LabRing     Text = "Ring"
	LabRandom   Text = "Random"
	LabNoStress Text = "Off"
	LabSine     Text = "Sine"
	LabSquare   Text = "Square"
	LabTriangle Text = "Triangle"
	LabSaw      Text = "Saw"
)

// Notes on the Lab's stage and plots.
const (
	LabTryIt          Text = "Try it"
	LabQuarterSpeed   Text = "QUARTER SPEED"
	LabStill          Text = "Reduced motion is on (F2, or Settings), so the stage stays still."
	LabSwitchedOff    Text = "This effect is switched off, in the top row."
	LabSomeHeldBack   Text = "Settings holds some of these effects below 100%."
	LabSoundOff       Text = "The Sound switch is off."
	LabMuted          Text = "Muted (M, or Settings)."
	LabSmallShakeUse  Text = "In a match: your panel, at each good tap. It never turns"
	LabMediumShakeUse Text = "In a match: the board, from a streak of 30"
	LabLargeShakeUse  Text = "In a match: the whole window, once, at 50"
	LabStriker        Text = "Striker"
	LabDummy          Text = "Dummy"
	LabWidestGap      Text = "Widest gap"
	LabInFlight       Text = "In flight"
)

var labCues = map[string]Text{
	"click": "Click", "pop": "Pop", "thud": "Thud", "chime": "Chime", "fanfare": "Fanfare",
	"countdown": "Countdown", "go": "Go", "call": "Call", "lost": "Lost", "record": "Record",
	"tap": "Tap", "pick": "Pick", "heartbeat": "Heartbeat", "reveal": "Reveal", "count": "Count",
	"chain": "Chain", "token": "Token", "stamp": "Stamp", "refill": "Refill", "tick": "Tick", "timeup": "Time up", "lead": "Lead",
	"find": "Find", "matchpoint": "Decider", "victorylap": "Lap", "lastseconds": "Last 10 s", "victory": "Victory", "medal": "Medal",
	"drumroll": "Roll", "podium": "Podium",
}

// LabCue is the button for a cue, given the name that the cue has on the command line.
// A cue with no word of its own shows that name.
func LabCue(name string) string {
	if label, known := labCues[name]; known {
		return label.String()
	}
	return name
}

// LabPercent is a dial's value in percent.
func LabPercent(n int) string { return fill("{0}%", Count(n)) }

// LabMillis is a time in milliseconds.
func LabMillis(n int) string { return fill("{0} ms", Count(n)) }

// LabSeconds is a time to a tenth of a second.
func LabSeconds(seconds float32) string { return fill("{0} s", labDecimal(seconds, 1)) }

// LabPixels is a length.
func LabPixels(n int) string { return fill("{0} px", Count(n)) }

// LabHertz is a pitch.
func LabHertz(n int) string { return fill("{0} Hz", Count(n)) }

// LabSemitones is a change of pitch.
func LabSemitones(n int) string { return fill("{0} semi", Count(n)) }

// LabDegrees is an angle.
func LabDegrees(n int) string { return fill("{0}°", Count(n)) }

// LabStreakOf is the length of a streak.
func LabStreakOf(n int) string { return fill("×{0}", Count(n)) }

// LabPlayed counts the cues that have been tried.
func LabPlayed(n int) string { return fill("{0} played", Count(n)) }

// LabHeld marks the hold on the hitstop's timeline.
func LabHeld(millis int) string { return fill("held {0} ms", Count(millis)) }

// LabHeldBack says how much of an effect the settings allow.
func LabHeldBack(percent float32) string {
	return fill("Settings holds this effect at {0}%.", labDecimal(percent, 0))
}

// LabHoldFrames gives a hold in frames.
func LabHoldFrames(frames float32) string {
	return fill("The hold is {0} frames at 60 a second", labDecimal(frames, 1))
}

// LabAreaKept says how well a squash keeps its area.
func LabAreaKept(percent float32) string {
	return fill("At its flattest it keeps {0}% of its area", labDecimal(percent, 0))
}

// LabSlide names the curve of a shake's slide.
func LabSlide(pixels float32) string { return fill("Slide, to {0} px", labDecimal(pixels, 0)) }

// LabTurn names the curve of a shake's turn.
func LabTurn(degrees float32) string { return fill("Turn, to {0}°", labDecimal(degrees, 2)) }

// LabLowestGain is how far ducking turned everything down.
func LabLowestGain(gain float32) string {
	return fill("Master gain, at its lowest {0}", labDecimal(gain, 2))
}

// AppendLabWidth names the curve of a squash's width, which changes in every frame.
func AppendLabWidth(text []byte, scale float32) []byte {
	return appendLabScale(text, "Width ×{0}", scale)
}

// AppendLabHeight names the curve of a squash's height.
func AppendLabHeight(text []byte, scale float32) []byte {
	return appendLabScale(text, "Height ×{0}", scale)
}

func appendLabScale(text []byte, template Text, scale float32) []byte {
	var digits [16]byte
	return appendFilled(text, template, string(appendDecimal(digits[:0], float64(scale), 2)))
}

func labDecimal(x float32, places int) string { return decimal(float64(x), places) }
