package notation

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Form describes the file of a position, whose lines each give a T.
type Form[T any] struct {
	// Row reads a line, from which a label such as "Start:" has been cut.
	Row func(text string) (T, error)
	// Goal reads what follows a goal's label on its line. If nil, it is Row.
	Goal func(text string) (T, error)
	// Kind says what a line is that Row refuses.
	Kind func(text string) Kind
	// Cut is as in a Scanner.
	Cut func(line string) string
}

// A Row is a line of a position, and what it gives.
type Row[T any] struct {
	Line
	Value T
}

// A File is a start, with the goal and the size if it declares them.
type File[T any] struct {
	Scanner
	Start, Goal []Row[T]
	// Size holds the one or two numbers of sizeLine.
	Size     []int
	sizeLine Line
	// pending is a label that no row has followed yet.
	pending label
	inGoal  bool
}

// Read reads a position. A label such as "Start:" or "Goal state" holds until the
// next one. The start needs none if it comes first, or below a goal of one line.
func (form Form[T]) Read(text string) (*File[T], error) {
	f := &File[T]{Scanner: Scanner{Cut: form.Cut, Inline: !strings.Contains(text, "\n")}}
	if err := f.Scan(text, func(line Line) (Kind, error) { return f.read(form, line) }); err != nil {
		return nil, err
	}
	switch {
	case f.Start != nil || f.Goal == nil:
	case !IsGoalLine(f.Goal[0].Text): // the label is the title of the only position
		f.Start, f.Goal = f.Goal, nil
	case len(f.Goal) == 1:
		return nil, f.Blame(f.Goal, errors.New("this is a goal, and there is no start"))
	default:
		f.Start, f.Goal = f.Goal[1:], f.Goal[:1]
	}
	return f, nil
}

func (f *File[T]) read(form Form[T], line Line) (Kind, error) {
	label, rest := cutLabel(line.Text)
	if label != noLabel && isBlank(rest) {
		f.Skip(line, "a label")
		f.pending = label
		return Frame, nil
	}
	read := form.Row
	if label == goalLabel && form.Goal != nil {
		read = form.Goal
	}
	value, err := read(rest)
	switch {
	case err == nil:
		err = f.Blame(nil, f.follow(cmp.Or(label, f.pending)))
		f.pending = noLabel
		if f.inGoal {
			f.Goal = append(f.Goal, Row[T]{line, value})
		} else {
			f.Start = append(f.Start, Row[T]{line, value})
		}
		return Data, err
	case IsRule(line.Text):
		return Frame, nil
	case f.Start == nil && f.Size == nil && Size(line.Text) != nil:
		f.Size, f.sizeLine = Size(line.Text), line
		return Frame, nil
	case label == goalLabel && !HasWord(rest):
		return Data, fmt.Errorf("in the goal, %w", err)
	}
	return form.Kind(line.Text), err
}

// follow sends the rows to come to the position that a label names.
func (f *File[T]) follow(l label) error {
	switch {
	case l == startLabel && f.Start != nil:
		return errors.New("a second start; want only one")
	case l == goalLabel && f.Goal != nil:
		return errors.New("a second goal; want only one")
	case l != noLabel:
		f.inGoal = l == goalLabel
	}
	return nil
}

// CutSize takes the first row of the start for a line that declares the size, if
// it reads as one and more rows follow.
func (f *File[T]) CutSize() {
	if len(f.Start) > 1 && f.Size == nil && Size(f.Start[0].Text) != nil {
		f.Size, f.sizeLine = Size(f.Start[0].Text), f.Start[0].Line
		f.Start = f.Start[1:]
	}
}

// CheckSize compares the size that the file declares, if any, with the start's.
// Two numbers must be those of shape, in either order, and one any of counts.
func (f *File[T]) CheckSize(shape [2]int, counts ...int) error {
	switch n := f.Size; {
	case n == nil:
		return nil
	case len(n) == 1 && slices.Contains(counts, n[0]), len(n) == 2 && (shape == [2]int{n[0], n[1]} || shape == [2]int{n[1], n[0]}):
		f.Notef("%v gives the size", f.sizeLine)
		return nil
	}
	return f.sizeLine.Errorf("%.40q is not the size of the position on line %d; if it is a title, begin it with #", strings.TrimSpace(f.sizeLine.Text), f.Start[0].Number)
}

// Blame returns a fault of some rows with the number of their line, if there is just
// one. It names the lines that were skipped, as one of those may be the cause.
func (f *File[T]) Blame(rows []Row[T], err error) error {
	notes := f.Notes()
	if f.Size != nil {
		notes = append(notes, fmt.Sprintf("%v is taken for the size", f.sizeLine))
	}
	err = WithNotes(err, notes)
	if len(rows) == 1 && !f.Inline {
		return rows[0].Errorf("%w", err)
	}
	return err
}

var size = regexp.MustCompile(`(?i)^(?:(?:size|side|n|dimensions?)\s*[:=,;]?\s*)?(\d{1,4})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,4}))?$`)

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
	labelWords = regexp.MustCompile(`(?i)^[\s",;]*(?:the\s+)?(?:(goal|target|final|finish|end)|(start(?:ing)?|initial)|puzzle|board|row|state|position)` +
		`(?:[\s_]*(?:state|position|board|row|configuration))?\b(?:\s+is\b)?[\s"]*([:=]?)\s*`)
	// titleNumber makes a title of a label, as in "Puzzle: 15" or "Board: 3x3".
	titleNumber = regexp.MustCompile(`^\d{1,3}(\s*[xX×]\s*\d+)?[\s",;]*$`)
)

func cutLabel(line string) (l label, rest string) {
	m := labelWords.FindStringSubmatch(line)
	if m == nil {
		return noLabel, line
	}
	rest = line[len(m[0]):]
	switch {
	case titleNumber.MatchString(rest), cmp.Or(m[1], m[2], m[3]) == "" && !isBlank(rest):
		return noLabel, line
	case m[1] != "":
		return goalLabel, rest
	}
	return startLabel, rest
}

// IsGoalLine reports whether a line is a goal's label with something after it.
func IsGoalLine(line string) bool {
	l, rest := cutLabel(line)
	return l == goalLabel && !isBlank(rest)
}
