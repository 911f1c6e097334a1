package words

// What the big screen says of a phone's seat.
const (
	Phone       Text = "Phone"
	OnYourPhone Text = "Tap on your phone"
)
