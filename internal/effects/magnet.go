package effects

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A coin takes coinFlight to cross, and they leave one after another for coinStream.
const (
	coinFlight, coinStream = 560 * ms, 420 * ms
	mostCoins              = 12
)

var magnetBeats = []beat{
	{0, (*Powers).pull},
	{170 * ms, (*Powers).rob},
	{coinFlight, (*Powers).pocket}, {coinFlight + coinStream/2, (*Powers).pocket}, {coinFlight + coinStream, (*Powers).pocket},
}

func (p *Powers) pull(u *use) {
	p.SoundFrom(u.Seat, audio.Magnet, 0)
	p.board.StartWave(u.Seat, p.stage.Scores[u.Seat], p.tuning.tierWave)
	u.size = 1
	for victim := range u.victims {
		if !p.affordStream(p.stage.Scores[victim], p.stage.Scores[u.Seat], 2*p.tuning.powers.coinRadius) {
			u.size = 0
		}
	}
}

func (p *Powers) rob(u *use) {
	for victim := range u.victims {
		p.hit(victim, audio.Robbed)
	}
}

func (p *Powers) pocket(u *use) {
	p.SoundFrom(u.Seat, audio.Token, 0)
	p.panels.bumpScore(u.Seat, p.Fire(ClockOf(u.Seat)))
	p.emitIn(goldDust[:], Throw{Burst: p.tuning.powers.chips, Origin: p.stage.Scores[u.Seat], Clock: ClockOf(u.Seat)})
}

// A Pull is a magnet at work on one victim.
type Pull struct {
	Taker, Victim game.Seat
	Strength      float32 // rises quickly to 1, and falls back at the end
	Flow          float32 // from 0 to 1 over the whole pull
	use           *use
}

// Pulls ranges over those under way.
func (p *Powers) Pulls(yield func(Pull) bool) {
	for i := range p.uses {
		u := &p.uses[i]
		done := juice.Progress(u.at.Age(), coinFlight+coinStream+200*ms)
		if u.Power != game.Magnet || u.size == 0 || done == 1 || p.tuning.powers.coinRadius == 0 {
			continue
		}
		for victim := range u.victims {
			if !yield(Pull{u.Seat, victim, min(0.4+8*done, 1, 6*(1-done)), done, u}) {
				return
			}
		}
	}
}

// Along is a point of a pull's way, from the victim's score at 0 to the taker's at 1.
func (p *Powers) Along(pull Pull, share float32) draw.Vec {
	return p.arc(p.stage.Scores[pull.Victim], p.stage.Scores[pull.Taker], share)
}

// Coins counts those of a pull: one for each point, up to a dozen.
func (pull Pull) Coins() int { return min(pull.use.Drawn, mostCoins) }

// Coin is one of them. It is torn slowly from the victim, and speeds to the taker. Its radius is 0 unless it is in the air.
func (p *Powers) Coin(pull Pull, number int) Token {
	left := coinStream * time.Duration(number) / time.Duration(max(pull.Coins()-1, 1))
	done := juice.Progress(pull.use.at.Age()-left, coinFlight)
	sway := draw.Vec{Y: 22 * float32(number%3-1) * OutAndBack(done)}
	radius := p.tuning.powers.coinRadius * min(0.5+5*done, 1, 8*(1-done))
	return Token{pull.Victim, p.Along(pull, done*(0.6+0.4*done)).Add(sway), radius, 0.1 + 5*done}
}
