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

func TestReadTextUndoesMarksAndLineEnds(t *testing.T) {
	const want = "S Zürich 1\nZürich G 2\n"
	crlf := strings.ReplaceAll(want, "\n", "\r\n")
	for name, saved := range map[string]string{
		"plain":                want,
		"BOM":                  "\ufeff" + want,
		"BOM in the middle":    strings.Replace(want, "\n", "\n\ufeff", 1),
		"CRLF":                 crlf,
		"CR":                   strings.ReplaceAll(want, "\n", "\r"),
		"CRLF converted twice": strings.ReplaceAll(want, "\n", "\r\r\n"),
		"UTF-16LE":             asUTF16("\ufeff"+crlf, false),
		"UTF-16BE":             asUTF16("\ufeff"+crlf, true),
	} {
		if got, err := read(saved); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestReadTextRefusesOtherBytesWithTheRemedy(t *testing.T) {
	const want = "f.txt is not UTF-8 text; save it as UTF-8"
	for name, saved := range map[string]string{
		"Windows-1252":              "S Z\xfcrich 1\n",
		"Windows-1252 after a BOM":  "\ufeffS Z\xfcrich 1\n",
		"Windows-1251":              "S \xcc\xee\xf1\xea\xe2\xe0 1\n",
		"UTF-8 cut in a character":  "S Z\xc3",
		"UTF-16LE without BOM":      asUTF16("S G 1\n", false),
		"UTF-16BE without BOM":      asUTF16("S G 1\n", true),
		"UTF-16 cut in a character": "\xff\xfeW\x00_",
		"half a surrogate pair":     "\xff\xfe\x00\xd8W\x00",
		"UTF-32":                    "\xff\xfe\x00\x00W\x00\x00\x00",
		"an archive":                "PK\x03\x04\x14\x00\x00\x00\x08\x00",
		"a stray zero":              "a long line with one stray \x00 byte in it",
	} {
		if got, err := read(saved); err == nil || err.Error() != want {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

// Such a file is UTF-8 already, so the remedy could not help.
func TestReadTextKeepsAReplacementCharacterThatUTF8Holds(t *testing.T) {
	const want = "# Z\ufffdrich\n"
	if got, err := read(want); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestReadTextPassesOnAFailedRead(t *testing.T) {
	broken := errors.New("broken")
	if _, err := puzzles.ReadText(iotest.ErrReader(broken), "f.txt", 10); !errors.Is(err, broken) {
		t.Errorf("a failed read gives %v", err)
	}
}

func TestReadTextStatesItsLimit(t *testing.T) {
	for limit, want := range map[int]string{2: "limit of 2 bytes", 1 << 20: "limit of 1 MiB"} {
		_, err := puzzles.ReadText(strings.NewReader(strings.Repeat("x", limit+1)), "f.txt", int64(limit))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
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
		forms := []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")}
		if !strings.ContainsRune(text, utf8.RuneError) {
			forms = append(forms, asUTF16("\ufeff"+text, false))
		}
		for _, again := range forms {
			if got, err := read(again); len(again) <= 1<<20 && (got != text || err != nil) {
				t.Fatalf("%q saved as %q reads as %q, %v", text, again, got, err)
			}
		}
	})
}
