package words

// LetterRows are the keys of the name picker.
var LetterRows = [...]string{"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ"}
