package words

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"numberhunt/game/replay"
)

func TestANoticeTranslatesItsCauseAndNeverItsValues(t *testing.T) {
	speak(t, German)
	const file = "permission denied: {1}" // as a template or a cause would read
	_, tooLong := replay.Decode([]byte(`{"version": 1, "rules": 1, "rounds": [` + strings.Repeat("{},", 1000) + "{}]}"))
	for why, want := range map[error]string{
		errors.New("permission denied"):     Text("cause|permission denied").String(),
		tooLong:                             fill("cause|it holds over {0} rounds or {1} commands", "1000", "320000"),
		FileStrayLine(7):                    fill("cause|line {0} is not a setting or a # comment", "7"),
		errors.New("a|b {0} is unheard of"): "a|b {0} is unheard of",
	} {
		n := FileCannotBeWritten(file, why)
		if got := n.String(); !strings.Contains(got, file) || !strings.HasSuffix(got, ": "+want) || strings.Contains(got, "cannot") {
			t.Errorf("the screen says %q, and should end in %q", got, want)
		}
		if got := fmt.Sprint(n); got != file+" cannot be written: "+why.Error() {
			t.Errorf("the log says %q", got)
		}
	}
}
