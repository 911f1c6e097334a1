// Package words holds every sentence that a player reads on screen, in English, and says it in
// the player's language.
//
// Fixed text is a constant of type Text. Text with values in it is a function that returns
// the whole sentence, so that no caller joins fragments. A warning is a Notice, as it is
// said in English too. Code that must tell two things apart never compares their words.
//
// The language can change between two frames, so ask for a string when drawing and keep none.
package words
