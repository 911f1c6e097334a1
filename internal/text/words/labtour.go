package words

// The Lab's tour adds one technique at a time to a button. Each has one sentence on why it works.
const (
	TourDead         Text = "Dead button"
	TourDeadWhy      Text = "This button works, and counts every press, but it feels dead because nothing else answers you."
	TourSoundWhy     Text = "A pop reaches you even when you look away, and its climbing pitch makes you want the next one."
	TourSquashWhy    Text = "It flattens and springs back like a real thing, so your press seems to have weight."
	TourParticlesWhy Text = "Debris hangs in the air after the press is over, so a short moment lasts."
	TourShakeWhy     Text = "A knock of a few pixels says that the world around the button felt it too."
	TourHitstopWhy   Text = "Freezing the flattest moment for a blink lets your eye catch up, so the press hits harder."
	TourWaveWhy      Text = "Colour that spreads makes one small press fill the screen, and it needs no flash to do it."
	TourHeatWhy      Text = "An answer that grows with your streak gives you something to lose, so you keep going."
	TourRush         Text = "All at once"
	TourRushWhy      Text = "A real game gives all of that to every good tap, so finish with 45 seconds of Rush."
	TourOver         Text = "Your turn"
	TourOverWhy      Text = "Each technique has a station in the Lab, where you can tune it and copy its code."
)

// The tour's buttons and notes.
const (
	TourPressIt    Text = "Press it a few times."
	TourCountsFive Text = "Keep pressing. Here each press counts as five."
	TourStill      Text = "Reduced motion is on, so the pictures below show what would move."
	TourNext       Text = "tour|Next"
	TourPrevious   Text = "tour|Previous"
	TourPlay       Text = "Play the Rush"
	TourFinish     Text = "Explore the Lab"
	TourSkip       Text = "Skip the tour"
	TourSkipRush   Text = "tour|Skip"
	TourResume     Text = "Paused. Press to go on"
)

// TourAdds is the heading of a step that adds a technique.
func TourAdds(technique Text) string { return fill("+ {0}", technique.String()) }
