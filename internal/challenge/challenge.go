// Package challenge spells a solo run as one word that a friend can play against, and finds that word in a message.
package challenge

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/play"
)

// Challenge is a game, and how its sender did. It holds no name, and none of the sender's assists.
type Challenge struct {
	Config  game.Config // as play.SoloGame gives it
	IsDaily bool        // so the seed is a date
	Summary play.Summary
}

// Of is the challenge of a finished match, if it was a solo Rush, Race or Sprint.
func Of(m *play.Match, isDaily bool) (_ Challenge, ok bool) {
	config, ok := play.SoloGame(m.Rules.Config())
	if !ok {
		return Challenge{}, false
	}
	c := Challenge{Config: config, Summary: m.Summary()}
	_, isDate := c.date()
	c.IsDaily = isDaily && isDate
	return c, true
}

// Pace is the sender's.
func (c Challenge) Pace() play.Pace { return c.Summary.Pace(c.Config) }

// Day is the date of a daily board, such as 2026-12-25, or empty.
func (c Challenge) Day() string {
	if date, _ := c.date(); c.IsDaily {
		return date.Format(time.DateOnly)
	}
	return ""
}

func (c Challenge) date() (_ time.Time, ok bool) {
	const lastDate = 9999_12_31
	seed := int(min(c.Config.Seed, lastDate+1))
	year, month, day := seed/10000, time.Month(seed/100%100), seed%100
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return date, date.Month() == month && date.Day() == day
}
