package words

import "fmt"

// NoFontHas is for a letter of a name. {0} is its Unicode number, such as U+674E.
func NoFontHas(letter rune) Notice {
	return warning("No font on this computer has the letter {0}, so it shows as a box. The name is kept as it was typed.", fmt.Sprintf("%U", letter))
}

// FontIsDamaged names a file of the computer's fonts.
func FontIsDamaged(path string) Notice {
	return warning("The font {0} is damaged, so the game does not use it", path)
}
