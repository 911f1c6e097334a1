package art

import (
	"bytes"
	"encoding/json"
	"sync"

	"numberhunt/audio"
	"numberhunt/internal/effects"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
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
		kit.Language, kit.Words, kit.Style, kit.Pop = key.language.Code(), ownWords(), style(theme, e.Moves()), pop()
		content, _ := json.Marshal(kit) // it is plain data
		kits[key] = publish(content, "json")
	}
	return kits[key]
}

func ownWords() view.Words {
	trouble := func(heading, advice words.Text) view.Trouble {
		return view.Trouble{Heading: heading.String(), Advice: advice.String()}
	}
	return view.Words{
		Pause: words.Pause.String(), Sound: words.Sound.String(), Name: words.PageName.String(),
		NextFace: words.PageNextFace.String(), PreviousFace: words.PagePreviousFace.String(),
		Square: words.ToMark.String(), Hidden: words.PageHiddenTile.String(),
		Lost:    trouble(words.PageLost, words.PageLostAdvice),
		Removed: trouble(words.PageRemoved, words.PageRemovedAdvice),
		Closed:  trouble(words.PageClosed, words.PageClosedAdvice),
	}
}

var pop = sync.OnceValue(func() view.File {
	var wav bytes.Buffer
	_ = audio.RenderExact(audio.Sound{Cue: audio.Pop}).WriteWAV(&wav) // a buffer takes anything
	return publish(wav.Bytes(), "wav")
})
