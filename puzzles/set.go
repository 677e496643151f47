package puzzles

import "github.com/puzzlebench/puzzlebench/puzzles/internal/input"

// A SetLine is a position of a set, with the number of its line in the file, from 1.
type SetLine struct {
	Number int
	Text   string
}

// SplitSet returns the text of each position in a file, and notes that name its
// other lines. check says what is wrong with the text of one position, if anything.
//
// A file that check accepts is one position. Any other is a table of up to 100,000:
// one on each line, which may be numbered, or one in each block of lines. A goal or a
// shape that stands above them all becomes the first line of each.
func SplitSet(text string, check func(position string) error) (positions, notes []string, err error) {
	return input.SplitSet(text, check)
}
