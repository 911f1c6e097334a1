package play

import "numberhunt/game"

// beginsPartOfTurn reports an offer, or a call that is for one hunter. Only a Duel has either.
func beginsPartOfTurn(event game.Event) bool {
	return event.Kind == game.Offered || event.Kind == game.Called && event.Seat != game.Nobody
}
