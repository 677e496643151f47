package shell

import (
	"os/exec"
	"strings"
	"testing"
)

func TestAShellReadsTheWordsBack(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("no shell")
	}
	words := []string{"peg:5,vacancy=a1", "", "it's", "a b", "$(echo x)", "`echo x`", "a\nb", "a\n", "*", "~", `\`, "é;#"}
	out, err := exec.Command("sh", "-c", Join(append([]string{"printf", "%s|"}, words...)...)).Output()
	if want := strings.Join(words, "|") + "|"; err != nil || string(out) != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}
