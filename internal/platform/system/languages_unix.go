//go:build !windows && !darwin

package system

import (
	"cmp"
	"os"
	"strings"
)

// Languages are the player's as BCP 47 tags, most wanted first. They follow gettext's rules: the
// first of LC_ALL, LC_MESSAGES and LANG is the locale, and LANGUAGE goes before it unless it is "C".
func Languages() (tags []string) {
	all := os.Getenv("LC_ALL")
	if players, bySteam := os.LookupEnv("HOST_LC_ALL"); bySteam && all == "C" { // Steam sets "C", and keeps the player's own here
		all = players
	}
	locale := cmp.Or(all, os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if locale == "C" || locale == "POSIX" {
		return nil
	}
	for name := range strings.SplitSeq(os.Getenv("LANGUAGE")+":"+locale, ":") {
		name, _, _ = strings.Cut(name, "@")
		name, _, _ = strings.Cut(name, ".")
		if name != "" && name != "C" {
			tags = append(tags, strings.ReplaceAll(name, "_", "-"))
		}
	}
	return tags
}
