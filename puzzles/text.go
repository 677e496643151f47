package puzzles

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText reads a text file that is UTF-8, or UTF-16 with a byte-order mark, and
// has any kind of line end. It returns UTF-8 with "\n" ends. It refuses other
// bytes, and a file of more than limit bytes; name is the file's name in those errors.
func ReadText(r io.Reader, name string, limit int64) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, max(limit, limit+1))) // the largest limit would wrap
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, err)
	}
	if int64(len(data)) > limit {
		if limit%(1<<20) != 0 {
			return "", fmt.Errorf("%s is larger than the limit of %d bytes", name, limit)
		}
		return "", fmt.Errorf("%s is larger than the limit of %d MiB", name, limit>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	// The decoder reports no bad bytes: it passes them on, or writes U+FFFD for them.
	// Both read as utf8.RuneError, which only valid UTF-8 may hold in its own right.
	garbled := !utf8.Valid(data) && bytes.ContainsRune(text, utf8.RuneError)
	// UTF-16 without a mark can be valid UTF-8, but no text has its zero bytes.
	if err != nil || garbled || bytes.ContainsRune(text, 0) {
		return "", fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", name)
	}
	return lineEnds.Replace(string(text)), nil
}

// lineEnds also drops byte-order marks, which joined files have in the middle.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")
