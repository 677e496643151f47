// Package notation reads the lines and lists that the shuttle's, the tiles'
// and the graph's files have in common.
package notation

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Lines yields each line that holds more than separators and a # comment,
// with its number from 1. It drops the comment and trims nothing else.
func Lines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line, _, _ = strings.Cut(strings.TrimRight(line, "\r\n"), "#")
			if strings.TrimFunc(line, IsSeparator) != "" && !IsFence(line) && !yield(number, line) {
				return
			}
		}
	}
}

// IsFence reports whether a line opens or closes a block pasted from Markdown.
func IsFence(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }

// IsSeparator reports whether r only parts the items of a list, as people,
// programs and spreadsheets write one.
func IsSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;|[](){}"'`, r)
}

// listLabel is the "1." or "1)" before an item of a numbered list.
var listLabel = regexp.MustCompile(`(^|[\s,;])\d+[.):]\s+`)

// StripLabels removes the numbering of a numbered list from a line.
func StripLabels(line string) string {
	line = strings.TrimSpace(line)
	if !strings.ContainsAny(line, ".):") || strings.Contains(line, "(") {
		return line
	}
	return listLabel.ReplaceAllString(line, "$1")
}

// MaxMoves bounds a list of moves. The longest shuttle has about four million.
const MaxMoves = 5_000_000

// Numbers reads a list of whole numbers that may have a title and be numbered.
// It adds offset to each. what names an item in errors, as in "a hole".
func Numbers(text string, offset int, what string) ([]string, error) {
	var (
		numbers  []string
		titleErr error // a first line without digits is a title only if numbers follow
	)
	for number, line := range Lines(text) {
		for field := range strings.FieldsFuncSeq(StripLabels(line), IsSeparator) {
			if len(numbers) == MaxMoves {
				return nil, fmt.Errorf("line %d: more moves than the limit of %d", number, MaxMoves)
			}
			n, err := strconv.ParseUint(strings.TrimSuffix(field, "."), 10, 30)
			if err == nil {
				numbers = append(numbers, strconv.Itoa(int(n)+offset))
				continue
			}
			err = fmt.Errorf("line %d: %.40q is not the number of %s; want numbers such as 3 5 6", number, field, what)
			if titleErr != nil || numbers != nil || strings.ContainsAny(line, "0123456789") {
				return nil, err
			}
			titleErr = err
			break
		}
	}
	if numbers == nil {
		return nil, titleErr
	}
	return numbers, nil
}
