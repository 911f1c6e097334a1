package play

import "numberhunt/game"

// Once is how much of a replay a watcher has been told, however often the replay has been rewound.
type Once struct{ told int }

// Filter passes on to a watcher only what is past that point. Give each rewound match a filter of its own.
func (o *Once) Filter(w Watcher) Watcher { return &onceFilter{Once: o, watcher: w} }

// An onceFilter can go by a count, since a replay always tells the same things in the same order.
type onceFilter struct {
	*Once
	watcher Watcher
	seen    int
}

func (f *onceFilter) isNews() bool {
	f.seen++
	news := f.seen > f.told
	f.told = max(f.told, f.seen)
	return news
}

func (f *onceFilter) Dealt() {
	if f.isNews() {
		f.watcher.Dealt()
	}
}

func (f *onceFilter) Staged(stage Stage) {
	if f.isNews() {
		f.watcher.Staged(stage)
	}
}

func (f *onceFilter) Decided(event game.Event) {
	if f.isNews() {
		f.watcher.Decided(event)
	}
}

func (f *onceFilter) Moved(at game.Millis, seat game.Seat, cursor game.Cell) {
	if f.isNews() {
		f.watcher.Moved(at, seat, cursor)
	}
}
