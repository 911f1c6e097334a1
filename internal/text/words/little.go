package words

import "numberhunt/game"

// Little hunters is a game for children of three to six. A grown-up reads these out, or the voice does.
const (
	LittleHunters Text = "Little hunters"
	LittleAges    Text = "Ages 3 to 6"
	// It stands before a large numeral, and means "find this number".
	LittleFind     Text = "child|Find"
	LittleYourTurn Text = "child|Your turn!"
	// After a long wait, any player may find the number.
	LittleAnyone  Text = "Anyone can find it!"
	LittleReady   Text = "Ready?"
	LittleHooray  Text = "Hooray!"
	LittleAllDone Text = "You found them all!"
	LittleJoin    Text = "Anyone else? Press a button to join in"
	// A phone's button.
	LittleJoinIn Text = "Join in"
	// A phone's button, in the middle of a game.
	LittleJoinAnew      Text = "Join in and start again"
	LittleAgain         Text = "child|Again"
	LittleHarder        Text = "Harder"
	PressAgainForPhones Text = "Press again to use phones"
	LittleEasier        Text = "Easier"
)

// LittleCall is a whole call, such as "Find 7" or "Over 15".
func LittleCall(call game.Call) string {
	if call.Kind == game.CallExactly {
		return SampleFind(call.Operands[0])
	}
	return Call(call)
}

// LittleTurnOf names the child whose turn it is.
func LittleTurnOf(name string) string { return fill("{0}'s turn", name) }

// LittleLevel says what a game asks for: "1 to 10", "1 to 20" or "Over 15".
func LittleLevel(config game.Config) string {
	if config.Calls == game.Easy {
		return Call(game.Call{Kind: game.CallBetween, Operands: [2]game.Number{1, config.Highest()}})
	}
	return Call(game.Call{Kind: game.CallOver, Operands: [2]game.Number{15}})
}
