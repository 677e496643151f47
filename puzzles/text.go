package puzzles

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// ReadText reads a text file however it was saved: as UTF-8, UTF-16 or
// Windows-1252, with or without a byte-order mark, and with any kind of line
// end. It returns UTF-8 with "\n" ends. It refuses a binary file, and one of
// more than limit bytes; name is the file's name in those errors.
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
	if order, ok := utf16Order(data); ok {
		if len(data)%2 != 0 {
			return "", fmt.Errorf("%s is UTF-16 but ends in half a character; save it again", name)
		}
		data, err = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	} else if !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(bytes.TrimPrefix(data, []byte(byteOrderMark)))
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", fmt.Errorf("%s is not a text file; save it as UTF-8", name)
	}
	return lineEnds.Replace(string(data)), nil
}

const byteOrderMark = "\ufeff"

// lineEnds also drops byte-order marks, which joined files have in the middle.
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", byteOrderMark, "")

// utf16Order recognises UTF-16 by its byte-order mark, or else by the zero
// high bytes of its spaces, digits and line ends.
func utf16Order(data []byte) (order unicode.Endianness, ok bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return unicode.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return unicode.BigEndian, true
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	if max(zeros[0], zeros[1]) <= len(data)/8 {
		return order, false
	}
	if zeros[1] > zeros[0] {
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, true
}
