package input

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// maxPositionBytes bounds the file of one position that is read as a table.
const maxPositionBytes = 1 << 20

// A Row is a line of a position, and what it gives.
type Row[T any] struct {
	Line
	Value T
}

// A Position is a start, with the goal and the size if its file declares them. A label such
// as "Start:" or "Goal state" holds until the next one. The start needs none if it comes
// first, or below a goal of one line.
type Position[T any] struct {
	Notes
	Start, Goal []Row[T]
	// Size holds the one or two numbers of sizeLine.
	Size     []int
	sizeLine Line
	// Labelled says that the start has a label.
	Labelled bool
	// pending is a label that no row has followed yet.
	pending label
	inGoal  bool
}

// ReadPosition reads the file of one position, or a spec's word. parse reads a row, and
// isProse tells a title from a row that has a fault.
func ReadPosition[T any](text, want string, parse func(string) (T, error), isProse func(string) bool) (*Position[T], error) {
	if len(text) > maxPositionBytes {
		return nil, fmt.Errorf("the position's text is larger than the limit of %d MiB", maxPositionBytes>>20)
	}
	p := new(Position[T])
	if !strings.Contains(text, "\n") { // a spec's word, whose line has no number
		for line := range Lines(text, CutComment) {
			if err := p.Add(Line{Text: line.Text}, parse); err != nil {
				return nil, err
			}
		}
		return p, p.End(want)
	}
	kind := func(_ *Table, line Line) Kind {
		label, rest := cutLabel(line.Text)
		switch _, err := parse(rest); {
		case label == goalLabel, label == startLabel && isBlank(rest), err != nil && Size(rest) != nil:
			return Declaration
		case err != nil && isProse(line.Text):
			return Prose
		}
		return Data
	}
	t, err := Form{Want: want, Headings: setHeadings, Kind: kind, FreeText: true}.Open(text)
	if err == nil {
		err = t.Each(func(line Line) error { return p.Add(line, parse) })
	}
	if err != nil {
		return nil, err
	}
	p.Skipped = t.Skipped
	return p, p.End(want)
}

// Add reads a label, a size or a row.
func (p *Position[T]) Add(line Line, parse func(string) (T, error)) error {
	label, rest := cutLabel(line.Text)
	if label != noLabel && isBlank(rest) {
		p.pending = label
		return nil
	}
	value, err := parse(rest)
	label = cmp.Or(label, p.pending)
	switch {
	case err != nil && p.Start == nil && p.Size == nil && Size(line.Text) != nil:
		p.Size, p.sizeLine = Size(line.Text), line
		return nil
	case err != nil && label == goalLabel:
		return fmt.Errorf("in the goal, %w", err)
	case err != nil:
		return err
	case label == startLabel && p.Start != nil:
		return errors.New("a second start; want only one")
	case label == goalLabel && p.Goal != nil:
		return errors.New("a second goal; want only one")
	case label != noLabel:
		p.inGoal, p.Labelled = label == goalLabel, p.Labelled || label == startLabel
	}
	p.pending = noLabel
	if p.inGoal {
		p.Goal = append(p.Goal, Row[T]{line, value})
	} else {
		p.Start = append(p.Start, Row[T]{line, value})
	}
	return nil
}

// End refuses a file that has no start. want says what it should hold.
func (p *Position[T]) End(want string) error {
	if p.Start == nil && len(p.Goal) > 1 && IsGoalLine(p.Goal[0].Text) {
		p.Start, p.Goal = p.Goal[1:], p.Goal[:1]
	}
	if p.Start == nil {
		return p.Explain(errors.New("no start is given; want " + want))
	}
	return nil
}

// CutSize takes the first row of the start for a line that declares the size, if
// it reads as one and more rows follow.
func (p *Position[T]) CutSize() {
	if len(p.Start) > 1 && p.Size == nil && Size(p.Start[0].Text) != nil {
		p.Size, p.sizeLine = Size(p.Start[0].Text), p.Start[0].Line
		p.Start = p.Start[1:]
	}
}

// CheckSize compares the size that the file declares, if any, with the start's.
// Two numbers must be those of shape, in either order, and one any of counts.
func (p *Position[T]) CheckSize(shape [2]int, counts ...int) error {
	switch n := p.Size; {
	case n == nil:
		return nil
	case len(n) == 1 && slices.Contains(counts, n[0]),
		len(n) == 2 && (shape == [2]int{n[0], n[1]} || shape == [2]int{n[1], n[0]}):
		p.Notef("%v gives the size", p.sizeLine)
		return nil
	}
	return p.sizeLine.Errorf("%.40q is not the size of the position on line %d; # marks a title",
		strings.TrimSpace(p.sizeLine.Text), p.Start[0].Number)
}

// Blame returns a fault of some rows with the number of their line, if there is just
// one. It says how the other lines were read, as the cause may be there.
func (p *Position[T]) Blame(rows []Row[T], err error) error {
	err = p.Explain(err)
	if p.Size != nil {
		err = fmt.Errorf("%w; %v is taken for the size", err, p.sizeLine)
	}
	if len(rows) == 1 {
		return rows[0].Errorf("%w", err)
	}
	return err
}

// Fields splits a row of a position, whose items may also be joined by +.
func Fields(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == '+' || IsSeparator(r) })
}

func isBlank(text string) bool { return strings.TrimLeftFunc(text, IsSeparator) == "" }

// IsProse tells a title from a row of numbers with a slip in it: a title has a letter,
// and no more numbers than other fields.
func IsProse(line string) bool {
	numbers, fields := 0, Fields(strings.ReplaceAll(line, "/", " "))
	for _, field := range fields {
		if IsWhole(field) {
			numbers++
		}
	}
	return numbers == 0 || HasWord(line) && 2*numbers <= len(fields)
}

var size = regexp.MustCompile(`(?i)^(?:(?:size|side|n|dimensions?)\s*[:=,;]?\s*)?(\d{1,6})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,4}))?$`)

// Size returns the one or two numbers of a line such as 3, 3x5 or "size: 3", and
// nil for any other line.
func Size(line string) (numbers []int) {
	for i, digits := range size.FindStringSubmatch(strings.TrimFunc(line, IsSeparator)) {
		if n, ok := Whole(digits); ok && i > 0 {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// A label says what the position after it is.
type label uint8

const (
	noLabel label = iota
	startLabel
	goalLabel
)

var (
	labelWords = regexp.MustCompile(`(?i)^[\s",;]*(?:the\s+)?` +
		`(?:(goal|target|final|finish|end)|(start(?:ing)?|initial)|puzzle|board|row|state|position|stack)` +
		`(?:[\s_]*(?:state|position|board|row|configuration))?\b(?:\s+is\b)?[\s"]*([:=]?)\s*`)
	// titleNumber makes a title of a label, as in "Puzzle: 15" or "Board: 3x3".
	titleNumber = regexp.MustCompile(`^\d{1,3}(\s*[xX×]\s*\d+)?[\s",;]*$`)
)

// cutLabel takes a word for a label if it stands alone or has a colon, and also
// if it names the start or the goal and no other word follows.
func cutLabel(line string) (l label, rest string) {
	if !HasWord(line) {
		return noLabel, line
	}
	m := labelWords.FindStringSubmatch(line)
	if m == nil {
		return noLabel, line
	}
	rest = line[len(m[0]):]
	isGoal, isStart, hasColon := m[1] != "", m[2] != "", m[3] != ""
	switch {
	case titleNumber.MatchString(rest), !hasColon && !isBlank(rest) && (HasWord(rest) || !isGoal && !isStart):
		return noLabel, line
	case isGoal:
		return goalLabel, rest
	}
	return startLabel, rest
}

// IsGoalLine reports whether a line is a goal's label with something after it.
func IsGoalLine(line string) bool {
	l, rest := cutLabel(line)
	return l == goalLabel && !isBlank(rest)
}
