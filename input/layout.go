package input

// Layout holds what is printed on the keys that type a character, in upper case.
// The zero Layout is a US keyboard.
type Layout map[Control]string

// Label is what to call the control on screen.
func (l Layout) Label(c Control) string {
	if label := l[c]; label != "" {
		return label
	}
	return c.String()
}

// keyM is where a US keyboard has its M. It mutes on every layout, since some have no M.
const keyM Control = 'M'

// printedM is the key that shows an M, or keyM if none does.
func (l Layout) printedM() Control {
	for c := range MouseLeft {
		if l[c] == "M" {
			return c
		}
	}
	return keyM
}
