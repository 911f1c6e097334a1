package tomlfile

import (
	"regexp"
	"strings"
)

// The repair step turns what people type into TOML. Only what the library refuses comes here.

var (
	looseHeading = regexp.MustCompile(`^\[\[?([^\[\]]+)\]\]?$`)
	looseName    = regexp.MustCompile(`^[\s\p{Zs}]*("[^"]*"|[\pL\pN_"'“”?][\pL\pN_"'“”?. -]*?)[\t\p{Zs}]*[=:][\t\p{Zs}]*`)
	otherComment = regexp.MustCompile(`[ \t]+(;|//).*$`)
)

// isComment also passes the fence that comes along when settings are pasted from a chat.
func isComment(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#' || line[0] == ';' || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "```")
}

// repair rewrites a piece's code as TOML, or reports that it is no heading and no setting.
func repair(p piece) (_ piece, ok bool) {
	if heading := looseHeading.FindStringSubmatch(strings.TrimSpace(p.code)); heading != nil {
		p.code = "[" + repairName(heading[1]) + "]"
		return p, true
	}
	head := looseName.FindStringSubmatch(p.code)
	if head == nil {
		return p, false
	}
	name, value := repairName(head[1])+" = ", p.code[len(head[0]):]
	if !isTOML(name + value) {
		if comment := otherComment.FindStringIndex(value); comment != nil {
			value, p.tail = value[:comment[0]], " #"+value[comment[0]:]+p.tail
		}
		value = repairValue(value)
	}
	p.code, p.valueAt = name+value, len(name)
	return p, true
}

var bareName = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

func repairName(name string) string {
	parts := strings.Split(name, ".")
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
		if !bareName.MatchString(parts[i]) {
			parts[i] = Quote(parts[i])
		}
	}
	return strings.Join(parts[:min(len(parts), deepest)], ".")
}

// repairValue forgives missing, curly or unclosed quotes, also inside a list.
func repairValue(value string) string {
	switch {
	case strings.HasPrefix(value, "{"):
		return "{}"
	case strings.HasPrefix(value, "[") && strings.HasSuffix(value, "]"):
		items := strings.SplitN(value[1:len(value)-1], ",", 100)
		for i, item := range items {
			items[i] = requote(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return requote(value)
}

func requote(word string) string {
	word = strings.TrimSpace(word)
	if len(word) > 1 { // alone, such a mark is a key's name
		word = strings.Trim(strings.TrimRight(word, ",;"), `"'“”‘’„`)
	}
	return Quote(word)
}
