// Package page is what a phone's browser runs. It holds no rules and no sentences: it shows a view.State.
package page

import "embed"

// Files has index.html, and all that it loads but the pictures.
//
//go:embed *.html
var Files embed.FS
