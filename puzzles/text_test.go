package puzzles_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

func ExampleReadText() {
	saved := "\xff\xfeW\x00_\x00B\x00\r\x00\n\x00" // UTF-16, with a Windows line end
	text, err := puzzles.ReadText(strings.NewReader(saved), "row.txt", 1<<20)
	fmt.Printf("%q %v\n", text, err)
	// Output: "W_B\n" <nil>
}

func asUTF16(text string, bigEndian bool) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		if bigEndian {
			unit = unit<<8 | unit>>8
		}
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func read(saved string) (string, error) {
	return puzzles.ReadText(strings.NewReader(saved), "f.txt", 1<<20)
}

func TestReadTextUndoesEveryWayOfSaving(t *testing.T) {
	const want = "S Zürich 1\nZürich G 2\n"
	crlf := strings.ReplaceAll(want, "\n", "\r\n")
	for name, saved := range map[string]string{
		"plain":                want,
		"BOM":                  "\ufeff" + want,
		"BOM in the middle":    strings.Replace(want, "\n", "\n\ufeff", 1),
		"CRLF":                 crlf,
		"CR":                   strings.ReplaceAll(want, "\n", "\r"),
		"CRLF converted twice": strings.ReplaceAll(want, "\n", "\r\r\n"),
		"Windows-1252":         strings.ReplaceAll(crlf, "ü", "\xfc"),
		"UTF-16LE":             asUTF16("\ufeff"+crlf, false),
		"UTF-16BE":             asUTF16("\ufeff"+crlf, true),
		"UTF-16LE without BOM": asUTF16(crlf, false),
		"UTF-16BE without BOM": asUTF16(crlf, true),
	} {
		if got, err := read(saved); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadTextRefusesWhatIsNoText(t *testing.T) {
	for saved, want := range map[string]string{
		"PK\x03\x04\x14\x00\x00\x00\x08\x00":         "f.txt is not a text file",
		"a long line with one stray \x00 byte in it": "f.txt is not a text file",
		"\xff\xfeW\x00_":                             "half a character",
		strings.Repeat("x", 1<<20+1):                 "larger than the limit of 1 MiB",
	} {
		if _, err := read(saved); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", saved, err, want)
		}
	}
	broken := errors.New("broken")
	if _, err := puzzles.ReadText(iotest.ErrReader(broken), "f.txt", 10); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
}

func TestReadTextStatesASmallLimitInBytes(t *testing.T) {
	if _, err := puzzles.ReadText(strings.NewReader("abc"), "f.txt", 2); err == nil || !strings.Contains(err.Error(), "limit of 2 bytes") {
		t.Errorf("got %v", err)
	}
}

func FuzzReadText(f *testing.F) {
	for _, seed := range []string{"", "a\r\nb", "\xef\xbb\xbf●", "\xff\xfea\x00", "\x00a\x00b", "caf\xe9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, saved string) {
		text, err := read(saved)
		if err != nil {
			return
		}
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00\ufeff") {
			t.Fatalf("%q is not clean UTF-8", text)
		}
		for _, again := range []string{text, asUTF16("\ufeff"+text, false), "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")} {
			if got, err := read(again); len(again) <= 1<<20 && (got != text || err != nil) {
				t.Fatalf("%q saved as %q reads as %q, %v", text, again, got, err)
			}
		}
	})
}
