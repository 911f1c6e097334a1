package view

import "numberhunt/game"

// Board is a match as one seat sees it.
type Board struct {
	Columns int    `json:"columns"`
	Tiles   []Tile `json:"tiles"` // by cell, or by square on a sheet
	IsSheet bool   `json:"isSheet,omitempty"`
	IsOpen  bool   `json:"isOpen,omitempty"` // to taps

	Caption string `json:"caption,omitempty"` // over the call
	Call    string `json:"call"`
	Clock   string `json:"clock,omitempty"`
	Scores  []int  `json:"scores"` // by side

	Face   File      `json:"face"`
	Score  string    `json:"score"`
	Tier   game.Tier `json:"tier"`
	Streak string    `json:"streak,omitempty"`
}

// Tile is a cell of the board, or a square of a sheet.
type Tile struct {
	Number game.Number `json:"number,omitempty"` // 0 while it is hidden
	Label  string      `json:"label,omitempty"`
}
