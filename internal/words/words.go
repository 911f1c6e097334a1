// Package words holds every sentence that a player reads on screen.
//
// Fixed text is a constant. Text with values in it is a function that returns
// the whole sentence, so that no caller joins fragments. Nothing compares these
// strings: code that must tell two things apart uses their types.
package words
