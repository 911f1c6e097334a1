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
	"numberhunt/internal/save/setting"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/text/words"
)

// Open reads the roster and changes nothing on disk.
func Open(folder save.Folder) *tomlfile.File[Roster] { return format.Open(folder) }

var format = tomlfile.Format[Roster]{
	Name: save.RosterName, Version: 1, Fields: fields(), Defaults: func() Roster { return Roster{} }, Unsaved: words.FileRosterUnsaved,
	Preamble: `# Number Hunt: the players whom the lobby remembers. Edit freely: the game keeps
# your comments, and reads this file when it starts. A player is a name, and then any of:
#   a face:   ` + strings.Join(FaceNames, ", ") + `
#   help:     "head_start 20", short_lockout, hold_to_mark, hints, one_button
#   the devices that they were the last to use, and the day on which they last played.
`,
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

func (p *Player) switches() []helpSwitch {
	help := &p.Help
	return []helpSwitch{{"short_lockout", &help.ShortLockout}, {"hold_to_mark", &help.HoldToMark}, {"hints", &help.Hints}, {"one_button", &help.OneButton}}
}

func (p *Player) written() string {
	if p.Name == "" {
		return tomlfile.Quote("")
	}
	items := []string{p.Name, FaceNames[p.Face]}
	if p.Help.HeadStart > 0 {
		items = append(items, headStartTag+" "+strconv.Itoa(int(p.Help.HeadStart)))
	}
	for _, help := range p.switches() {
		if *help.on {
			items = append(items, help.tag)
		}
	}
	for _, device := range input.Devices() {
		if p.devices&only(device) != 0 {
			items = append(items, device.String())
		}
	}
	if p.Seen != "" {
		items = append(items, string(p.Seen))
	}
	for i, item := range items {
		items[i] = tomlfile.Quote(item)
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func (p *Player) read(v tomlfile.Value, at words.FileLine) (warning words.Notice) {
	if len(v) == 0 || setting.TidyName(v[0]) == "" {
		*p = Player{}
		return words.Notice{}
	}
	read := Player{Name: setting.TidyName(v[0])}
	if !isName(read.Name) {
		return at.NeedsFewerLetters(setting.LongestName)
	}
	for _, tag := range v[1:] {
		if !read.readTag(tomlfile.Plain(tag)) {
			return at.UnknownTrait(tomlfile.Excerpt(tag))
		}
	}
	*p = read
	return words.Notice{}
}

func (p *Player) readTag(tag string) (understood bool) {
	face := slices.Index(FaceNames, tag)
	help := slices.IndexFunc(p.switches(), func(s helpSwitch) bool { return s.tag == tag })
	device := slices.IndexFunc(input.Devices(), func(d input.Device) bool { return d.String() == tag })
	amount, isHeadStart := strings.CutPrefix(tag, headStartTag)
	_, notADay := time.Parse(time.DateOnly, tag)
	switch {
	case face >= 0:
		p.Face = Face(face)
	case help >= 0:
		*p.switches()[help].on = true
	case device >= 0:
		p.devices |= only(input.Devices()[device])
	case isHeadStart:
		percent, ok := tomlfile.Value{amount}.WholeNumber(0, int(game.LargestHeadStart))
		p.Help.HeadStart = game.Percent(percent)
		return ok
	case notADay == nil:
		p.Seen = records.Day(tag)
	default:
		return false
	}
	return true
}
