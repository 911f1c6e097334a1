// Package words holds every sentence that a player reads on screen, in English, and says it in
// the player's language.
//
// Fixed text is a constant of type Text. Text with values in it is a function that returns
// the whole sentence, so that no caller joins fragments. Nothing compares these
// strings: code that must tell two things apart uses their types.
//
// The language can change between two frames, so ask for a string when drawing and keep none.
package words
