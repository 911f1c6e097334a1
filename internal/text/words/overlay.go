package words

// The figures that F3 shows. Each has only the room that its English takes.
const (
	OverlayFrame     Text = "frame ms {0}"
	OverlayDrawCalls Text = "draw calls {0}"
	OverlayParticles Text = "particles {0}"
	OverlayVoices    Text = "voices {0}"
)

// AppendFigure is a label such as those, with its value.
func AppendFigure(text []byte, figure Text, value float64, decimals int) []byte {
	var digits [24]byte
	return appendFilled(text, figure, string(appendDecimal(digits[:0], value, decimals)))
}
