// Package padmap reads gamepad mappings in SDL's format, and passes on only
// lines that GLFW can take: a malformed one would crash its next poll.
package padmap

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"numberhunt/internal/save/textfile"
)

// Where players put newer mappings.
const (
	FileName = "gamecontrollerdb.txt"
	Variable = "SDL_GAMECONTROLLERCONFIG"
)

const (
	largestFile  = 8 // MB; the community's whole database is under 1
	mostWarnings = 10
	longestName  = 100 // bytes; GLFW's buffer holds 127
)

var (
	guidPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)
	// SDL now puts a checksum of the name in a GUID. GLFW leaves zeros there.
	checksummedGUID = regexp.MustCompile(`^([0-9a-f]{2}00)[0-9a-f]{4}([0-9a-f]{4}0000[0-9a-f]{4}0000)`)
	sourcePattern   = regexp.MustCompile(`^([+-]?a\d{1,2}~?|b\d{1,3}|h\d\.\d{1,2})$`)

	targets = strings.Fields(`a b x y back start guide leftshoulder rightshoulder leftstick rightstick
		dpup dpright dpdown dpleft lefttrigger righttrigger leftx lefty rightx righty`)
	// GLFW drops a line that maps half a stick, as arcade pads do. The d-pad means the same here.
	halfSticks = map[string]string{"-leftx": "dpleft", "+leftx": "dpright", "-lefty": "dpup", "+lefty": "dpdown"}
	platforms  = map[string]string{"linux": "linux", "windows": "windows", "darwin": "macosx"}
)

// Load joins the file's mappings and the variable's, which come last and so win.
// goos picks the lines for one system.
func Load(path, variable, goos string) (mappings string, warnings []string) {
	text, err := textfile.Read(path, largestFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		warnings = append(warnings, fmt.Sprintf("%s is skipped: %v", FileName, err))
	}
	fromFile, fileWarnings := parse(FileName, text, goos)
	fromVariable, variableWarnings := parse(Variable, variable, goos)
	return fromFile + fromVariable, slices.Concat(warnings, fileWarnings, variableWarnings)
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func parse(source, text, goos string) (mappings string, warnings []string) {
	var good strings.Builder
	number, bad := 0, 0
	for line := range strings.Lines(lineEndings.Replace(text)) {
		number++
		cleaned, err := clean(strings.TrimSpace(line), platforms[goos])
		good.WriteString(cleaned)
		if err == nil {
			continue
		}
		if bad++; bad <= mostWarnings {
			warnings = append(warnings, fmt.Sprintf("%s line %d is skipped: %v", source, number, err))
		}
	}
	if bad > mostWarnings {
		warnings = append(warnings, fmt.Sprintf("%s has %d more bad lines", source, bad-mostWarnings))
	}
	return good.String(), warnings
}

// clean rebuilds a line from the parts GLFW knows. A line that is sound but not for us gives "".
func clean(line, platform string) (string, error) {
	parts := strings.Split(line, ",")
	guid := strings.ToLower(strings.TrimSpace(parts[0]))
	switch {
	case line == "" || line[0] == '#' || guid == "xinput" || guid == "default" || guid == "hidapi":
		return "", nil
	case forAnotherPlatform(parts, platform):
		return "", nil
	case !guidPattern.MatchString(guid):
		return "", errors.New("it must start with a GUID of 32 hex digits")
	case len(parts) < 3:
		return "", errors.New("it needs a name and buttons after the GUID")
	}
	sources, err := readSources(parts[2:])
	if err != nil {
		return "", err
	}
	name := strings.ReplaceAll(strings.TrimSpace(parts[1]), "\x00", "")
	cleaned := checksummedGUID.ReplaceAllString(guid, "${1}0000${2}") + "," + strings.ToValidUTF8(name[:min(len(name), longestName)], "") + ","
	for _, target := range targets {
		if source, ok := sources[target]; ok {
			cleaned += target + ":" + source + ","
		}
	}
	return cleaned + "\n", nil
}

func squeeze(part string) string { return strings.ToLower(strings.Join(strings.Fields(part), "")) }

func forAnotherPlatform(parts []string, platform string) bool {
	return slices.ContainsFunc(parts, func(part string) bool {
		named, ok := strings.CutPrefix(squeeze(part), "platform:")
		return ok && named != platform
	})
}

// readSources maps each known target, such as "dpup", to the pad's own button, axis or hat.
func readSources(parts []string) (map[string]string, error) {
	sources := map[string]string{}
	for _, part := range parts {
		target, source, paired := strings.Cut(squeeze(part), ":")
		if direction, ok := halfSticks[target]; ok && sources[direction] == "" {
			target = direction
		}
		switch {
		case !paired && target != "":
			return nil, fmt.Errorf("%.30q should look like a:b0", part)
		case source == "" || !slices.Contains(targets, target):
		case !sourcePattern.MatchString(source):
			return nil, fmt.Errorf("%.30q names no button, axis or hat", part)
		default:
			sources[target] = source
		}
	}
	if len(sources) == 0 {
		return nil, errors.New("it maps no buttons")
	}
	return sources, nil
}
