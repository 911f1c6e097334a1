package roster

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// Open reads the roster and changes nothing on disk.
func Open(folder save.Folder) *tomlfile.File[Roster] { return format.Open(folder) }

var format = tomlfile.Format[Roster]{
	Name: save.RosterName, Version: 1, Fields: fields(), Defaults: func() Roster { return Roster{} },
	Merge: merge, Reconcile: keepOneLineEach, Unsaved: words.FileRosterUnsaved,
	Preamble: `# Number Hunt: the players whom the lobby remembers. Edit freely: the game keeps
# your comments, and reads this file when it starts. A player is a name, and then any of:
#   a face:   ` + strings.Join(seating.FaceNames, ", ") + `
#   help:     "head_start 20", short_lockout, hold_to_mark, hints, one_button
#   the devices that they were the last to use, and the day on which they last played.
`,
}

// keepOneLineEach prefers the line on which a person played last. The next save turns the other into a comment.
func keepOneLineEach(r *Roster, _ map[string]int) []words.Notice {
	for place, e := range r {
		switch first := r.placeOf(e.Name); {
		case first < 0 || first == place:
		case e.Seen > r[first].Seen:
			r[first] = Entry{}
		default:
			r[place] = Entry{}
		}
	}
	return nil
}

func fields() (all []tomlfile.Field[Roster]) {
	for place := range Size {
		all = append(all, tomlfile.Field[Roster]{Name: fmt.Sprintf("player%d", place+1), Codec: tomlfile.Codec[Roster]{
			Read:  func(r *Roster, v tomlfile.Value, at words.FileLine) words.Notice { return r[place].read(v, at) },
			Write: func(r *Roster) string { return r[place].written() },
		}})
	}
	return all
}

const headStartTag = "head_start"

type helpSwitch struct {
	tag string
	on  *bool
}

func (e *Entry) switches() []helpSwitch {
	help := &e.Help
	return []helpSwitch{{"short_lockout", &help.ShortLockout}, {"hold_to_mark", &help.HoldToMark}, {"hints", &help.Hints}, {"one_button", &help.OneButton}}
}

func (e *Entry) written() string {
	if e.Name == "" {
		return tomlfile.Quote("")
	}
	items := []string{string(e.Name), seating.FaceNames[e.Face]}
	if e.Help.HeadStart > 0 {
		items = append(items, headStartTag+" "+strconv.Itoa(int(e.Help.HeadStart)))
	}
	for _, help := range e.switches() {
		if *help.on {
			items = append(items, help.tag)
		}
	}
	for _, device := range input.Devices() {
		if e.devices&only(device) != 0 {
			items = append(items, device.String())
		}
	}
	if e.Seen != "" {
		items = append(items, string(e.Seen))
	}
	for i, item := range items {
		items[i] = tomlfile.Quote(item)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (e *Entry) read(v tomlfile.Value, at words.FileLine) (warning words.Notice) {
	if len(v) == 0 || seating.CleanName(v[0]) == "" {
		*e = Entry{}
		return words.Notice{}
	}
	read := Entry{Name: seating.CleanName(v[0])}
	if !read.Name.Fits() {
		return at.NeedsFewerLetters(seating.LongestName)
	}
	for _, tag := range v[1:] {
		if !read.readTag(tomlfile.Plain(tag)) {
			return at.UnknownTrait(tomlfile.Excerpt(tag))
		}
	}
	*e = read
	return words.Notice{}
}

func (e *Entry) readTag(tag string) (understood bool) {
	face := slices.Index(seating.FaceNames, tag)
	help := slices.IndexFunc(e.switches(), func(s helpSwitch) bool { return s.tag == tag })
	device := slices.IndexFunc(input.Devices(), func(d input.Device) bool { return d.String() == tag })
	amount, isHeadStart := strings.CutPrefix(tag, headStartTag)
	_, notADay := time.Parse(time.DateOnly, tag)
	switch {
	case face >= 0:
		e.Face = seating.Face(face)
	case help >= 0:
		*e.switches()[help].on = true
	case device >= 0:
		e.devices |= only(input.Devices()[device])
	case isHeadStart:
		percent, ok := tomlfile.Value{amount}.WholeNumber(0, int(game.LargestHeadStart))
		e.Help.HeadStart = game.Percent(percent)
		return ok
	case notADay == nil:
		e.Seen = records.Day(tag)
	default:
		return false
	}
	return true
}
