// Package page is what a phone's browser runs. It holds no rules and no sentences: it shows a view.State.
//
// Start at main.js. link.js talks to the game, board.js and card.js are the two kinds of page,
// and kit.js brings the game's colours and motions.
package page

import "embed"

// Files has index.html, and all that it loads but the art.
//
//go:embed *.html *.css *.js *.woff2
var Files embed.FS
