package game

// A bid is a press that counts, judged against the board as its millisecond began.
type bid struct {
	Press
	right  bool
	beaten bool
}

// resolve applies simultaneous presses. All are judged before any takes effect,
// so the order in which devices were read decides nothing.
func (r *Race) resolve(presses []Press) {
	r.bids = r.bids[:0]
	for seat := range r.Seats() {
		r.collectBids(seat, presses)
	}
	for i := range r.bids {
		r.settleContest(i)
	}
	for _, b := range r.bids {
		switch {
		case !b.right:
			r.miss(b.Press)
		case !b.beaten:
			r.mark(b.Press)
		}
	}
}

func (r *Race) collectBids(seat Seat, presses []Press) {
	if r.now < r.players[seat].LockedUntil {
		return
	}
	untouched := r.board.open
	for _, press := range presses {
		if press.Seat != seat || !untouched.Has(press.Cell) {
			continue
		}
		untouched.remove(press.Cell)
		right := r.call.Cells.Has(press.Cell) || r.now < r.board.graceEnds[press.Cell]
		r.bids = append(r.bids, bid{Press: press, right: right})
		if !right {
			return // the lockout starts here
		}
	}
}

// settleContest gives a cell to the bidder who trails, and among level ones to the coin.
func (r *Race) settleContest(first int) {
	holder, level := &r.bids[first], 1
	if !holder.right || holder.beaten {
		return
	}
	for i := first + 1; i < len(r.bids); i++ {
		rival := &r.bids[i]
		if rival.Cell != holder.Cell || rival.beaten {
			continue
		}
		lead := r.players[holder.Seat].Score - r.players[rival.Seat].Score
		rivalTakesIt := lead > 0
		if lead > 0 {
			level = 1
		} else if lead == 0 {
			level++
			rivalTakesIt = r.coin.IntN(level) == 0
		}
		if rivalTakesIt {
			holder, rival = rival, holder
		}
		rival.beaten = true
	}
}

func (r *Race) mark(press Press) {
	r.board.claim(press.Cell, press.Seat)
	player := &r.players[press.Seat]
	player.Score++
	player.Hits++
	player.Streak++
	player.BestStreak = max(player.BestStreak, player.Streak)
	player.StreakEnds = r.now + StreakLife
	r.emit(Event{Kind: Marked, Seat: press.Seat, Cell: press.Cell, Score: player.Score, Streak: player.Streak})
}

func (r *Race) miss(press Press) {
	player := &r.players[press.Seat]
	player.Misses++
	player.LockedUntil = r.now + Lockout
	r.emit(Event{Kind: Missed, Seat: press.Seat, Cell: press.Cell})
	r.loseStreak(press.Seat)
}

func (r *Race) loseStreak(seat Seat) {
	if player := &r.players[seat]; player.Streak > 0 {
		r.emit(Event{Kind: StreakLost, Seat: seat, Streak: player.Streak})
		player.Streak = 0
	}
}
