package notation

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A Line is a line of a file without its comment. Its number counts from 1.
type Line struct {
	Number int
	Text   string
}

// String names the line, and quotes its beginning.
func (l Line) String() string {
	const most = 40
	text := strings.TrimSpace(l.Text)
	if short := fmt.Sprintf("%.*s", most, text); short != text {
		text = short + "…"
	}
	return fmt.Sprintf("line %d (%q)", l.Number, text)
}

// Errorf returns an error that begins with the line's number.
func (l Line) Errorf(format string, args ...any) error {
	return &LineError{l.Number, fmt.Errorf(format, args...)}
}

// A LineError is the fault of one line.
type LineError struct {
	Number int
	Err    error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Number, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// A Kind is what a reader takes a line for.
type Kind uint8

// The kinds of line. A reader returns a Title, a Remark or an Aside with the error that
// says why it is no data, by which it is refused if it stands anywhere else.
const (
	Data   Kind = iota // read, or else faulty
	Frame              // a rule, or a header or declaration that the reader has noted
	Title              // may stand above the data, or after a remark below it
	Remark             // may stand above or below the data, but not within
	Aside              // may stand anywhere
	End                // ends what is read
)

// A Scanner holds the rule that all readers share: a line is data, a comment, or
// something that the notes mention, and anything else is refused by its number.
type Scanner struct {
	// Cut returns a line without its comment. If nil, it is CutComment.
	Cut func(line string) string
	// Inline says that the text is a spec's word, whose one line has no number.
	Inline bool

	notes   []string
	skipped []*skipped
}

// skipped holds the lines that were passed over for one reason.
type skipped struct {
	as          string
	first       []string
	count, last int
}

// Lines yields each line that holds more than separators and a comment. It drops
// the comment and trims nothing else.
func (s *Scanner) Lines(text string) iter.Seq[Line] {
	cut := s.Cut
	if cut == nil {
		cut = CutComment
	}
	return func(yield func(Line) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			line = cut(strings.TrimRight(line, "\r\n"))
			if !isBlank(line) && !isFence(line) && !yield(Line{number, line}) {
				return
			}
		}
	}
}

// Scan passes each line to read. If no line is data, it returns the error of the
// first title, if there is one.
func (s *Scanner) Scan(text string, read func(Line) (Kind, error)) error {
	var (
		begun bool
		prose int
		stray error // of the first title, or of the first remark below the data
	)
	for line := range s.Lines(text) {
		kind, err := read(line)
		if err != nil && !s.Inline {
			err = &LineError{line.Number, err}
		}
		switch {
		case kind == End:
			s.Notef("nothing is read from %v on", line)
			return nil
		case kind == Data && begun && stray != nil:
			return stray
		case kind == Data && err == nil:
			begun, stray = true, nil
		case kind == Frame && err == nil:
		case kind == Data || kind == Frame || kind == Title && begun && stray == nil || HasCellError(line.Text):
			return cmp.Or(err, line.Errorf("a spreadsheet's error stands here; mend that cell"))
		case prose == MaxTitles:
			return cmp.Or(err, line.Errorf("more titles than the limit of %d", MaxTitles))
		case begun && kind == Aside:
			s.Skip(line, "a remark")
			prose++
		case begun:
			s.Skip(line, "a remark")
			prose, stray = prose+1, cmp.Or(stray, err)
		default:
			s.Skip(line, "a title")
			prose, stray = prose+1, cmp.Or(stray, err)
		}
	}
	if begun {
		return nil
	}
	return stray
}

// Skip notes that a line is not read. as says what it is taken for.
func (s *Scanner) Skip(line Line, as string) {
	const mostQuoted = 5
	i := slices.IndexFunc(s.skipped, func(lines *skipped) bool { return lines.as == as })
	if i < 0 {
		i = len(s.skipped)
		s.skipped = append(s.skipped, &skipped{as: as})
	}
	lines := s.skipped[i]
	lines.count++
	lines.last = line.Number
	if lines.count <= mostQuoted {
		lines.first = append(lines.first, line.String())
	}
}

// Notef adds a note, unless it is there already.
func (s *Scanner) Notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(s.notes, note) {
		s.notes = append(s.notes, note)
	}
}

// Notes says which lines were skipped, and then what else was noted.
func (s *Scanner) Notes() (notes []string) {
	for _, lines := range s.skipped {
		named, verb := lines.first, "is"
		if more := lines.count - len(named); more > 0 {
			named = append(slices.Clip(named), fmt.Sprintf("%d more up to line %d", more, lines.last))
		}
		if lines.count > 1 {
			verb = "are each"
		}
		notes = append(notes, fmt.Sprintf("%s %s skipped as %s", And(named), verb, lines.as))
	}
	return append(notes, s.notes...)
}

// WithNotes adds to an error how the other lines were read, as its cause may be there.
func WithNotes(err error, notes []string) error {
	if err == nil || notes == nil {
		return err
	}
	return fmt.Errorf("%w; %s", err, strings.Join(notes, "; "))
}
