package input

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A PositionForm describes the file of one position.
type PositionForm struct {
	// Want says what the file should hold.
	Want string
	// IsProse tells a title or a remark from a row that has a fault. If nil, rows are numbers.
	IsProse func(line string, isAbove bool) bool
	// Cut is as in a Form. With it the rows are a drawing, which has no header.
	Cut func(line string) string
	// MaxMiB bounds the file. It is 1 by default.
	MaxMiB int
}

// A Position holds the lines of a start and of any goal, without their labels. A label such
// as "Start:" holds until the next. The start needs none if it comes first, or below a goal
// of one line.
type Position struct {
	*Notes
	Start, Goal []Line
	// Size holds the one or two numbers of sizeLine, if the file declares its size.
	Size     []int
	sizeLine Line
	// Labelled says that the start has a label.
	Labelled             bool
	inGoal, goalIsInline bool
}

// Read reads a file, or a spec's word, whose one line has no number.
func (f PositionForm) Read(text string) (p *Position, err error) {
	if most := max(f.MaxMiB, 1); len(text) > most<<20 {
		return nil, fmt.Errorf("the position's text is larger than the limit of %d MiB", most)
	}
	p = &Position{Notes: new(Notes)}
	if f.Cut == nil && !strings.Contains(text, "\n") {
		err = p.add(Line{Text: CutComment(text)})
	} else {
		err = f.readFile(text, p)
	}
	if p.Start == nil && len(p.Goal) > 1 && p.goalIsInline {
		p.Start, p.Goal = p.Goal[1:], p.Goal[:1]
	}
	if err == nil && p.Start == nil {
		err = errors.New("no start is given; want " + f.Want)
	}
	return p, err
}

func (f PositionForm) readFile(text string, p *Position) error {
	t, err := Form{Want: f.Want, Headings: setHeadings, Kind: f.kind, Cut: f.Cut, FreeText: true}.Open(text)
	if err != nil {
		return err
	}
	p.Notes = &t.Notes
	return t.Each(func(line Line) error {
		if t.kind(line) == Prose {
			return fmt.Errorf("%.40q is no part of a position; want %s, and # before a comment", line.Text, f.Want)
		}
		return p.add(line)
	})
}

func (f PositionForm) kind(t *Table, line Line) Kind {
	label, rest := cutLabel(line.Text)
	switch isAbove := t.firstRow.Number == 0; {
	case label == goalLabel, isBlank(rest):
		return Declaration
	case Size(rest) != nil:
	case f.IsProse == nil && isProse(rest, isAbove), f.IsProse != nil && f.IsProse(rest, isAbove):
		return Prose
	}
	return Data
}

func (p *Position) add(line Line) error {
	label, rest := cutLabel(line.Text)
	switch {
	case label == startLabel && p.Start != nil && !isBlank(rest):
		return errors.New("a second start; want only one")
	case label == goalLabel && p.Goal != nil:
		return errors.New("a second goal; want only one")
	case label == goalLabel:
		p.inGoal, p.goalIsInline = true, !isBlank(rest)
	case label == startLabel:
		p.inGoal, p.Labelled = false, true
	}
	switch line.Text = rest; {
	case isBlank(rest):
	case p.inGoal:
		p.Goal = append(p.Goal, line)
	default:
		p.Start = append(p.Start, line)
	}
	return nil
}

// CutSize takes the first line of the start for its size, if more follow and it reads as one.
// Bare numbers are the size only if isRow says that they are no row.
func (p *Position) CutSize(isRow func(numbers []int) bool) {
	first := p.Start[0]
	numbers := Size(first.Text)
	if len(p.Start) > 1 && numbers != nil && (strings.ContainsFunc(first.Text, isSizeMark) || !isRow(numbers)) {
		p.Size, p.sizeLine, p.Start = numbers, first, p.Start[1:]
	}
}

func isSizeMark(r rune) bool { return r == '×' || unicode.IsLetter(r) }

// CheckSize compares the size that the file declares, if any, with the start's.
// Two numbers must be those of shape, in either order, and one any of counts.
func (p *Position) CheckSize(shape [2]int, counts ...int) error {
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
func (p *Position) Blame(rows []Line, err error) error {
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

// isProse tells a title from a row of numbers with a slip in it: a title has a word,
// and no more numbers than other fields. Above the rows, a,b,c is prose too.
func isProse(line string, isAbove bool) bool {
	numbers, fields := 0, Fields(strings.ReplaceAll(line, "/", " "))
	for _, field := range fields {
		if IsWhole(field) {
			numbers++
		}
	}
	return isAbove && numbers == 0 && len(fields) > 1 || HasWord(line) && 2*numbers <= len(fields)
}

var size = regexp.MustCompile(
	`(?i)^(?:(?:size|side|n|dimensions?)\s*[:=,;]?\s*)?(\d{1,6})(?:(?:\s*[x×,;]\s*|\s+)(\d{1,4}))?$`)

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
	case !isGoal && titleNumber.MatchString(rest),
		!hasColon && !isBlank(rest) && (HasWord(rest) || !isGoal && !isStart):
		return noLabel, line
	case isGoal:
		return goalLabel, rest
	}
	return startLabel, rest
}
