package words

// The Lab's stations, and why each technique works. A station's name has room for about ten letters.
const (
	LabCoin         Text = "Coin"
	LabCoinWhy      Text = "A tap answers your eyes and ears at once, and the answer grows with your streak. Pause and it all drains away, so you keep going."
	LabSquash       Text = "Squash"
	LabSquashWhy    Text = "Soft things bulge as they flatten, and the eye reads that as weight. A base that stays put gives the tile a floor."
	LabHitstop      Text = "Hitstop"
	LabHitstopWhy   Text = "A blow is over in one frame, too fast to see. Hitstop freezes it for a blink, so the eye catches up and the blow feels heavy."
	LabShake        Text = "Shake"
	LabShakeWhy     Text = "A few pixels that die away quickly say that the whole world felt it, so keep the big one rare. A slight turn makes it a knock and not a slide."
	LabParticles    Text = "Particles"
	LabParticlesWhy Text = "Debris marks your hit after your eye has moved on. Pure chance leaves clumps and holes, so start from an even ring and jitter it."
	LabSound        Text = "Sound"
	LabSoundWhy     Text = "A pitch that climbs lets you hear your streak, and a slightly different pitch each time keeps the hundredth tap fresh."
	LabWave         Text = "Wave"
	LabWaveWhy      Text = "A wave of colour lets the whole board feel one tap. A chain is won at once but pops in turn, so each of its tiles gets its own moment."
	LabHeat         Text = "Heat"
	LabHeatWhy      Text = "Fast changes of brightness can cause seizures, so they share one budget. A new colour that is just as bright costs nothing, and nor do dark flames."
)

// The Lab's rows, which say what the player will see or hear. Each has room for about 30 letters.
const (
	LabSideBySide Text = "Dry and juicy, side by side"
	LabAllJuice   Text = "All juice"
	LabFlash      Text = "Light and colour waves"
	LabTint       Text = "Warm tint on a streak"
	LabTapForMe   Text = "Tap for me"

	LabAxes   Text = "As it flattens, it"
	LabAnchor Text = "What stays put"
	LabDepth  Text = "How flat it gets"
	LabSettle Text = "Time to settle"

	LabFreeze  Text = "Freeze at the blow (hitstop)"
	LabHoldFor Text = "Which moment"
	LabHold    Text = "Length of the freeze"

	LabShakeSize Text = "Which shake"
	LabRotation  Text = "Turn a little too"
	LabSlides    Text = "How far it slides"

	LabPattern Text = "Directions"
	LabCount   Text = "Number of pieces"
	LabSpread  Text = "How far they fly"
	LabSize    Text = "Size of a piece"
	LabStress  Text = "Stress test"

	LabTone    Text = "Tone"
	LabPitch   Text = "Pitch"
	LabGlide   Text = "Sliding pitch (glide)"
	LabLength  Text = "Length"
	LabDetune  Text = "Random pitch (detune)"
	LabStreak  Text = "Streak"
	LabDucking Text = "Quieten the rest (ducking)"

	LabWaveReach Text = "How far it spreads"
	LabWaveSpeed Text = "How fast it spreads"
	LabWaveFade  Text = "How long it stays"
	LabChain     Text = "Tiles in the chain"
	LabChainGap  Text = "Time between pops"

	LabLightLamp Text = "A press adds light"
	LabHueLamp   Text = "A press changes colour"
	LabRate      Text = "Presses a second"
	LabFlames    Text = "Height of the flames"
)

// What the Lab says under its rows about the one that has the focus.
const (
	LabSideBySideNote Text = "One press drives both coins. Juice is all the answer that the rules do not need, and dry means none of it."
	LabAxesNote       Text = "A tile that widens keeps about its area, like something soft. One that shrinks both ways only seems further away."
	LabRotationNote   Text = "The medium and large shakes turn by a fraction of a degree. The small one never does."
	LabHoldNote       Text = "Only the effects freeze, and the match goes on. Under 30 ms nobody notices, and over 150 ms the game seems to stall."
	LabSlidesNote     Text = "A board of bright tiles would flash if it slid far, so in a match the three shakes stop at 5, 7 and 12 pixels."
	LabCountNote      Text = "Pieces that the flash budget cannot pay for fly in dark colours here. In a match they are left out."
	LabStressNote     Text = "This adds dim pieces, to show how many the graphics card can move at once. It is never saved."
	LabToneNote       Text = "The shape of the sound wave. A sine is pure, a triangle is soft, a square is hollow and a saw is harsh."
	LabGlideNote      Text = "Glide slides the pitch while the pop sounds. It is counted in semitones, and twelve of those make an octave."
	LabDetuneNote     Text = "Detune plays each pop a little higher or lower, by chance, so that no two are alike. Too much sounds out of tune."
	LabStreakNote     Text = "A streak is good taps in a row. Each of the first 24 raises the pop by 16 Hz."
	LabDuckingNote    Text = "Ducking turns every other sound down for a moment, so that a rare one stands out. Watch the orange line dip."
	LabTierNote       Text = "A streak reaches a new tier at 10, 20, 30 and 50 taps in a row, and each tier burns hotter."
	LabBudgetNote     Text = "Each flash may take half of what the last second has left. So press faster, and the light shrinks while the colour stays whole."
)

// What the Lab's rows can be set to.
const (
	LabOpposed  Text = "Widens"
	LabUniform  Text = "Shrinks"
	LabBottom   Text = "Its base"
	LabCentre   Text = "Its middle"
	LabAWin     Text = "A win"
	LabANewTier Text = "A new tier"
	LabSmall    Text = "Small"
	LabMedium   Text = "Medium"
	LabLarge    Text = "Large"
	LabRing     Text = "Even ring"
	LabRandom   Text = "Random"
	LabSine     Text = "Sine"
	LabSquare   Text = "Square"
	LabTriangle Text = "Triangle"
	LabSaw      Text = "Saw"
)

// Notes on the Lab's stage and plots.
const (
	LabStill          Text = "Reduced motion is on (F2, or Settings), so the stage stays still."
	LabSwitchedOff    Text = "This effect is switched off, in the top row."
	LabSomeHeldBack   Text = "Settings limits some of these effects."
	LabSoundOff       Text = "The Sound switch is off."
	LabLightOff       Text = "Light is switched off, at the Coin station."
	LabMuted          Text = "Muted (M, or Settings)."
	LabSoftened       Text = "The flash budget softened that shake."
	LabShowsBefore    Text = "Before: the same press with no juice"
	LabSmallShakeUse  Text = "In a match: your panel, at each good tap. It never turns"
	LabMediumShakeUse Text = "In a match: the board, from a streak of 30"
	LabLargeShakeUse  Text = "In a match: the whole window, once, at 50"
	LabStriker        Text = "Striker"
	LabDummy          Text = "Dummy"
	LabWidestGap      Text = "Widest gap"
	LabInFlight       Text = "In flight"
	LabNearTile       Text = "The next tile"
	LabFarTile        Text = "Three tiles away"
	LabJuicy          Text = "Juicy"
	LabHue            Text = "New colour"
	LabLight          Text = "More light"
	LabBudget         Text = "Flash budget spent"
	LabLightShown     Text = "How much light each press got"
)

// LabShown is the share of a change that the flash budget allowed.
func LabShown(percent int) string { return fill("{0}% shown", Count(percent)) }

// LabPixelsASecond is a speed.
func LabPixelsASecond(n int) string { return fill("{0} px/s", Count(n)) }

var labCues = map[string]Text{
	"click": "Click", "pop": "Pop", "thud": "Thud", "chime": "Chime", "fanfare": "Fanfare",
	"countdown": "Countdown", "go": "Go", "call": "Call", "lost": "Lost", "record": "Record",
	"tap": "Tap", "pick": "Pick", "heartbeat": "Heartbeat", "reveal": "Reveal", "count": "Count",
	"chain": "Chain", "token": "Token", "stamp": "Stamp", "refill": "Refill", "tick": "Tick", "timeup": "Time up", "lead": "Lead",
	"find": "Find", "matchpoint": "Decider", "victorylap": "Lap", "lastseconds": "Last 10 s", "victory": "Victory", "medal": "Medal",
	"drumroll": "Roll", "podium": "Podium",
	"powerup": "cue|Power", "bomb": "Bomb", "ice": "Ice", "frozen": "cue|Frozen", "chip": "cue|Chip", "thaw": "cue|Thaw", "magnet": "cue|Magnet", "robbed": "cue|Robbed",
	"peek": "cue|Peek", "haul": "cue|Haul", "perk": "cue|Perk", "goal": "cue|Goal", "short": "cue|Short",
}

// LabMoreCues turns to the next page of sounds.
const LabMoreCues Text = "More sounds"

// LabCue is the button for a cue, given the name that the cue has on the command line.
// A cue with no word of its own shows that name.
func LabCue(name string) string {
	if label, known := labCues[name]; known {
		return label.String()
	}
	return name
}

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
func LabStreakOf(n int) string { return fill("{0} in a row", Count(n)) }

// LabPlayed counts the cues that have been tried.
func LabPlayed(n int) string { return fill("{0} played", Count(n)) }

// LabHeld marks the hold on the hitstop's timeline.
func LabHeld(millis int) string { return fill("held {0} ms", Count(millis)) }

// LabHeldBack says how much of an effect the settings allow.
func LabHeldBack(percent float32) string {
	return fill("Settings limits this effect to {0}%.", labDecimal(percent, 0))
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

// The names of a squash's two curves; {0} is how many times its usual size the tile is.
const (
	LabWidth  Text = "Width ×{0}"
	LabHeight Text = "Height ×{0}"
)

func labDecimal(x float32, places int) string { return decimal(float64(x), places) }
