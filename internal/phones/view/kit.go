package view

// Kit is what the page is made with: the game's colours, its feel, and the few sentences that it needs when it cannot hear the game.
type Kit struct {
	Language string             `json:"language"`
	Style    map[string]string  `json:"style"` // CSS variables
	Words    Words              `json:"words"`
	Powers   map[string]string  `json:"powers"` // what each is called
	Troubles map[string]Trouble `json:"troubles"`
	SadFace  File               `json:"sadFace"`
	Pop      File               `json:"pop"`

	Motions      Motions   `json:"motions"`
	Bursts       [][]Piece `json:"bursts"` // by tier
	Confetti     []Piece   `json:"confetti"`
	Heats        []Heat    `json:"heats"` // by tier
	IsLively     bool      `json:"isLively"`
	LinkShare    float32   `json:"linkShare"`
	ChainGap     int64     `json:"chainGap"`
	LongestChain int64     `json:"longestChain"`
}

// Words are what a screen reader calls the things that have none on them.
type Words struct {
	Pause        string `json:"pause"`
	Sound        string `json:"sound"`
	Name         string `json:"name"`
	NextFace     string `json:"nextFace"`
	PreviousFace string `json:"previousFace"`
	Square       string `json:"square"`
	Hidden       string `json:"hidden"`
}

// Trouble says why there is no game to show, and what to do.
type Trouble struct {
	Heading string `json:"heading"`
	Advice  string `json:"advice,omitempty"`
	Button  string `json:"button,omitempty"` // which joins again
}

// Motions are the game's squashes and shakes.
type Motions struct {
	Press    Motion `json:"press"`
	Bump     Motion `json:"bump"`
	Arrive   Motion `json:"arrive"`
	Stamp    Motion `json:"stamp"`
	Comeback Motion `json:"comeback"`
	Bonus    Motion `json:"bonus"`
	Glow     Motion `json:"glow"`
	Jolt     Motion `json:"jolt"`
	Shake    Motion `json:"shake"`
}

// Motion is an animation as a browser takes it. One that the settings turn off has no frames.
type Motion struct {
	Millis int64   `json:"millis"`
	Frames []Frame `json:"frames,omitempty"`
}

// Frame is a keyframe. It holds only what a browser can animate without drawing again.
type Frame struct {
	Offset    float32 `json:"offset"`
	Transform string  `json:"transform"`
	Opacity   float32 `json:"opacity"`
	Easing    string  `json:"easing,omitempty"`
}

// Piece is a juice.Piece, with its lengths in tiles.
type Piece struct {
	X      float32 `json:"x"`
	Y      float32 `json:"y"`
	Fall   float32 `json:"fall"`
	Size   float32 `json:"size"`
	Spin   float32 `json:"spin"`
	Round  bool    `json:"round"`
	Millis int64   `json:"millis"`
}

// Heat is how much of each part of the fire a tier shows, from 0 to 1.
type Heat struct {
	Tint   float32 `json:"tint"`
	Frame  float32 `json:"frame"`
	Flames float32 `json:"flames"`
	Embers float32 `json:"embers"`
	Rays   float32 `json:"rays"`
}
