package main

func benchCommand([]string) error { return wrongCall("this version has no bench command") }
