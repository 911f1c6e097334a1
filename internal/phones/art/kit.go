package art

import (
	"bytes"
	"encoding/json"
	"sync"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
)

type kitKey struct {
	theme     ui.Theme
	feel      effects.Feel
	strengths effects.Strengths
	language  words.Language
}

var kits = map[kitKey]view.File{}

// Kit is the view.Kit for the game as it is set now, in the current language.
func Kit(theme ui.Theme, e *effects.Effects) view.File {
	key := kitKey{theme, e.Feel(), e.Strengths(), words.Current()}
	if kits[key] == "" {
		kit := feel(e)
		speak(&kit)
		kit.Style, kit.Pop = style(theme, e.Moves()), pop()
		kit.SadFace = Face(figures.Face{Look: figures.Look{Emblem: figures.Ring, Color: theme.Quiet, Claimed: theme.Track}, Sulk: 1})
		content, _ := json.Marshal(kit) // it is plain data
		kits[key] = publish(content, "json")
	}
	return kits[key]
}

// speak fills in the page's own words.
func speak(kit *view.Kit) {
	kit.Language = words.Current().Code()
	kit.Words = view.Words{
		Pause: words.Pause.String(), Sound: words.Sound.String(), Name: words.PageName.String(),
		NextFace: words.PageNextFace.String(), PreviousFace: words.PagePreviousFace.String(),
		Square: words.ToMark.String(), Hidden: words.PageHiddenTile.String(),
	}
	kit.Troubles = map[string]view.Trouble{
		"lost":     {Heading: words.PageLost.String(), Advice: words.PageLostAdvice.String()},
		"removed":  {Heading: words.PageRemoved.String(), Button: words.PageJoinAgain.String()},
		"replaced": {Heading: words.PageReplaced.String(), Button: words.PagePlayHere.String()},
		"closed":   {Heading: words.PageClosed.String(), Advice: words.PageClosedAdvice.String()},
	}
	kit.Powers = map[string]string{}
	for _, power := range game.Powers() {
		kit.Powers[power.String()] = words.Powers[power].Name.String()
	}
}

var pop = sync.OnceValue(func() view.File {
	var wav bytes.Buffer
	_ = audio.RenderExact(audio.Sound{Cue: audio.Pop}).WriteWAV(&wav) // a buffer takes anything
	return publish(wav.Bytes(), "wav")
})
