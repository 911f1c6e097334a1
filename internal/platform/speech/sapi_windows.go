package speech

import (
	"fmt"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var coCreateInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")

// Classes and their interfaces, from sapi.h.
const (
	spVoice, iSpVoice       = "{96749377-3391-11D2-9EE3-00C04F797396}", "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"
	spCategory, iSpCategory = "{A910187F-0C7A-45AC-92CC-59EDAFB77B53}", "{2D3D3845-39AF-4850-BBF9-40B49780011D}"
)

// A method is a place in an interface's table.
type method int

const (
	release                                   method = 2
	setVoice, speak, setVolume, waitUntilDone method = 18, 20, 30, 32 // ISpVoice
	setID, enumTokens                         method = 15, 18         // ISpObjectTokenCategory
	nextToken                                 method = 3              // IEnumSpObjectTokens
)

// Voices that came with a language pack are only in the second place.
var voiceCategories = []string{`HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices`, `HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices`}

// localeIDs are the locales whose voices can read each language, in hexadecimal as SAPI has them.
var localeIDs = map[string][]string{
	"en": {"409", "809"}, "es": {"C0A", "80A"}, "fr": {"40C", "C0C"}, "de": {"407"},
	"pt-BR": {"416", "816"}, "ru": {"419"}, "ja": {"411"}, "zh-Hans": {"804"},
}

type object struct{ methods *[waitUntilDone + 1]uintptr }

// An hresult is 0 for success, 1 for "no", and negative for a failure.
type hresult int32

//go:uintptrescapes
func (o *object) call(m method, args ...uintptr) hresult {
	result, _, _ := syscall.SyscallN(o.methods[m], append([]uintptr{uintptr(unsafe.Pointer(o))}, args...)...)
	return hresult(result)
}

// create returns nil if the class is not installed.
func create(class, face string) (o *object) {
	classID, _ := windows.GUIDFromString(class)
	faceID, _ := windows.GUIDFromString(face)
	_, _, _ = coCreateInstance.Call(uintptr(unsafe.Pointer(&classID)), 0, windows.CLSCTX_INPROC_SERVER, uintptr(unsafe.Pointer(&faceID)), uintptr(unsafe.Pointer(&o)))
	return o
}

type sapi struct {
	voice    *object
	language string
}

func openEngine() (engine, error) {
	if err := windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED); err != nil {
		return nil, err
	}
	s := &sapi{voice: create(spVoice, iSpVoice)}
	if s.voice == nil {
		windows.CoUninitialize()
		return nil, fmt.Errorf("%w: SAPI is missing", ErrNoVoice)
	}
	if err := s.say(Phrase{}); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *sapi) say(phrase Phrase) error {
	const async, purgeBeforeSpeak, isNotXML = 0x1, 0x2, 0x10
	if phrase.Text != "" && phrase.Language != s.language {
		s.language = phrase.Language
		token := tokenFor(s.language) // nil is the system's default
		s.voice.call(setVoice, uintptr(unsafe.Pointer(token)))
		if token != nil {
			token.call(release)
		}
	}
	s.voice.call(setVolume, uintptr(100*phrase.Volume))
	if result := s.voice.call(speak, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(phrase.Text))), async|purgeBeforeSpeak|isNotXML, 0); result < 0 {
		return fmt.Errorf("%w: SAPI answered %#x", ErrNoVoice, uint32(result))
	}
	return nil
}

func tokenFor(language string) *object {
	for _, category := range voiceCategories {
		for _, locale := range localeIDs[language] {
			if token := firstToken(category, "Language="+locale); token != nil {
				return token
			}
		}
	}
	return nil
}

func firstToken(categoryID, attribute string) (token *object) {
	category := create(spCategory, iSpCategory)
	if category == nil {
		return nil
	}
	defer category.call(release)
	var tokens *object
	if category.call(setID, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(categoryID))), 0) < 0 ||
		category.call(enumTokens, uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(attribute))), 0, uintptr(unsafe.Pointer(&tokens))) < 0 {
		return nil
	}
	defer tokens.call(release)
	tokens.call(nextToken, 1, uintptr(unsafe.Pointer(&token)), 0)
	return token
}

func (s *sapi) isSpeaking() bool { return s.voice.call(waitUntilDone, 0) > 0 }

func (*sapi) name() string { return "SAPI" }

func (s *sapi) close() {
	s.voice.call(release)
	windows.CoUninitialize()
}
