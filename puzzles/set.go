package puzzles

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// MaxSet is the most positions that a set may have.
const MaxSet = 100_000

// sampledLines is how many lines are tried to tell a faulty set from a faulty position.
const sampledLines = 100

// A SetLine is a position of a set, with the number of its line in the file, from 1.
type SetLine struct {
	Number int
	Text   string
}

var (
	// markedNumber is "12:", "12." or "12)", which can only number its line.
	markedNumber = regexp.MustCompile(`^\s*\d+(\s*:|[.)]\s)`)
	// bareNumber may number its line, or be the first item of the position.
	bareNumber = regexp.MustCompile(`^[\s|"]*(\d+)"?\s*[\s,;|]\s*`)
)

// SplitSet returns the text of each position in a file, and notes that name its
// other lines. check says what is wrong with the text of one position, if anything.
//
// A file that check accepts is one position. Otherwise each line must be one, apart
// from empty lines, # comments, and what stands above the first: titles, the number
// of positions, and a goal such as "Goal: 1 2 3 0", which each position then gets
// as its first line. A line may begin with a number and a colon, a dot or a
// parenthesis, or else every line with a bare number. The numbers are left out. A
// file that can be read both with and without them is refused, as is one of more
// than 100,000 positions.
//
// A file in which no line is a position comes back whole, so that its parser can
// say what is wrong with it.
func SplitSet(text string, check func(position string) error) (positions, notes []string, err error) {
	wholeErr := check(text)
	if wholeErr == nil {
		return []string{text}, nil, nil
	}
	f := &setFile{check: check}
	err = f.Scan(text, f.read)
	if len(f.lines) == 0 || len(f.lines) == 1 && (f.count != nil || f.goal != nil) {
		return []string{text}, nil, nil
	}
	if err == nil {
		positions, err = f.positions(wholeErr)
	}
	switch {
	case err != nil:
		return nil, nil, err
	case positions == nil:
		return []string{text}, nil, nil
	case f.count != nil && notation.Size(f.count.Text)[0] != len(positions):
		return nil, nil, f.count.Errorf("this is no position, nor their number, which is %d; if it is a title, begin it with #", len(positions))
	}
	for i := range positions {
		if f.goal != nil {
			positions[i] = f.goal.Text + "\n" + positions[i]
		}
	}
	if f.goal != nil && check(positions[0]) != nil {
		return nil, nil, f.goal.Errorf("this is no goal of the first position")
	}
	return positions, f.Notes(), nil
}

// A setFile collects the lines of a set.
type setFile struct {
	notation.Scanner
	check func(position string) error
	// lines are without their marked numbers, and marked says that one had such.
	lines       reading
	marked      bool
	count, goal *notation.Line
}

func (f *setFile) read(line notation.Line) (notation.Kind, error) {
	if len(f.lines) == MaxSet {
		return notation.Data, fmt.Errorf("more positions than the limit of %d; split the file", MaxSet)
	}
	mark := markedNumber.FindString(line.Text)
	if f.lines == nil && mark == "" {
		switch err := f.check(line.Text); {
		case err == nil:
		case f.goal == nil && notation.IsGoalLine(line.Text) && strings.ContainsFunc(line.Text, unicode.IsDigit):
			f.goal = &line
			f.Notef("%v gives the goal", line)
			return notation.Frame, nil
		case f.count == nil && len(notation.Size(line.Text)) == 1:
			f.count = &line
			f.Notef("%v gives the number of positions", line)
			return notation.Frame, nil
		case notation.HasWord(line.Text) && notation.TitleOrNumbers(line.Text) != notation.Data:
			return notation.Title, err
		}
	}
	f.marked = f.marked || mark != ""
	f.lines = append(f.lines, setLine{number: line.Number, position: line.Text[len(mark):]})
	return notation.Data, nil
}

// positions returns nothing if no line is a position. wholeErr says why the whole
// file is none.
func (f *setFile) positions(wholeErr error) ([]string, error) {
	plain, marked, check := f.lines, f.marked, f.check
	var numbered reading
	if !marked {
		numbered = plain.withoutNumbers()
	}

	plainErr := plain.check(check)
	numberedFits := numbered != nil && numbered.check(check) == nil
	switch {
	case plainErr == nil && numberedFits && numbered.labelsMeanSomething():
		return nil, fmt.Errorf("line %d: the first number of each line could be part of its position, or not; if it is, put a number and a colon before each line, as in 1: %.40s, and if not, put a colon after it", plain[0].number, strings.TrimSpace(plain[0].position))
	case plainErr == nil:
		return plain.positions(), nil
	case numberedFits && len(numbered) == 1 && numbered[0].labelMayBeItem(check):
		return nil, fmt.Errorf("%w; if %s only numbers the line, put a colon after it", plainErr, numbered[0].label)
	case numberedFits:
		return numbered.positions(), nil
	}

	// The file is faulty. Report the fault of the reading that fits it best.
	likelier := plain
	if numbered.valid(check) > plain.valid(check) {
		likelier = numbered
	}
	valid := likelier.valid(check)
	switch {
	case valid == 0 && !marked:
		return nil, nil
	case len(likelier) > 1 && 2*valid < min(len(likelier), sampledLines):
		return nil, fmt.Errorf("%w; nor is the whole file one position: %w", likelier.check(check), wholeErr)
	}
	return nil, likelier.check(check)
}

// A reading takes each line of a file for a position.
type reading []setLine

type setLine struct {
	number int
	// label is the bare number that was cut from before the position.
	label, position string
}

// withoutNumbers cuts a bare number from each line that has one. It returns nil
// if none has.
func (r reading) withoutNumbers() reading {
	cut := make(reading, len(r))
	found := false
	for i, line := range r {
		cut[i] = line
		if m := bareNumber.FindStringSubmatch(line.position); m != nil {
			cut[i] = setLine{line.number, m[1], line.position[len(m[0]):]}
			found = true
		}
	}
	if !found {
		return nil
	}
	return cut
}

// check returns the fault of the first line that is no position.
func (r reading) check(check func(string) error) error {
	for _, line := range r {
		err := check(line.position)
		switch {
		case err != nil:
			return fmt.Errorf("line %d: %w", line.number, err)
		case (line.label == "") != (r[0].label == ""):
			return fmt.Errorf("line %d: only some lines are numbered; number all or none, or put a colon after each number", line.number)
		}
	}
	return nil
}

// valid counts the positions among the first lines.
func (r reading) valid(check func(string) error) (count int) {
	for _, line := range r[:min(len(r), sampledLines)] {
		if check(line.position) == nil {
			count++
		}
	}
	return count
}

func (r reading) positions() []string {
	positions := make([]string, len(r))
	for i, line := range r {
		positions[i] = line.position
	}
	return positions
}

// labelsMeanSomething reports whether the labels could number the lines, as they
// all differ, or could each count the items that follow.
func (r reading) labelsMeanSomething() bool {
	seen := map[string]bool{}
	counts := true
	for _, line := range r {
		seen[line.label] = true
		counts = counts && line.label == strconv.Itoa(line.items())
	}
	return counts || len(seen) == len(r)
}

// labelMayBeItem reports whether the label could belong to the position. It may be
// the greatest item, as in the ten tiles 9 0 1 … 8, or a slip for another, as in
// the stack 1 1 2 3.
func (l setLine) labelMayBeItem(check func(string) error) bool {
	if l.label == strconv.Itoa(l.items()) {
		return true
	}
	for n := range l.items() + 2 {
		if check(strconv.Itoa(n)+" "+l.position) == nil {
			return true
		}
	}
	return false
}

func (l setLine) items() int { return len(strings.FieldsFunc(l.position, notation.IsSeparator)) }
