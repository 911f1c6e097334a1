package main

func replayCommand([]string) error { return wrongCall("this version has no replay command") }
