// Package juice makes a press feel good. It has the techniques and nothing of
// any one game: it draws nothing, plays nothing, and imports only the standard
// library, so you can copy the folder into your own project.
//
// One idea runs through it. When something happens, you keep a [Trigger], which
// is only the time at which it happened. When you draw, you ask an effect what
// it looks like at the trigger's age. Nothing is updated, cancelled or freed,
// and every effect looks the same at any frame rate.
//
// Each technique is one file. Read them in this order:
//
//	trigger.go    when something happened, and how long ago that is
//	clock.go      effect time, with hitstop and slow motion
//	squash.go     a soft thing goes flat, then tall, and settles
//	shake.go      a knock that dies away
//	burst.go      a ring of debris
//	wave.go       a change that spreads from a point
//	tiers.go      effects that grow with a streak
//	budget.go     one limit on flashing, shared by every effect
//	luminance.go  which changes of colour are flashes, and which are free
//
// Lengths are pixels, and the ready-made figures suit a 1280×720 picture. Y grows downward.
package juice
