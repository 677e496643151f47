package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

func builtinFamilies() []Family {
	return []Family{shuttleFamily(), pegFamily(), tilesFamily(), pancakeFamily(), hanoiFamily(), graphFamily(), gridFamily()}
}

// A moveReader reads a list of moves whose holes count from base. Its notes say how.
type moveReader func(text string, base int) (moves, notes []string, err error)

// parse serves as an instance's ParseMoves.
func (read moveReader) parse(text string, base int) ([]string, error) {
	moves, _, err := read(text, base)
	return moves, err
}

// notes serves as an instance's MoveNotes.
func (read moveReader) notes(text string, base int) []string {
	_, notes, _ := read(text, base)
	return notes
}

// withoutHoles is the reader of a puzzle whose moves name no numbered holes.
func withoutHoles(read func(text string) (moves, notes []string, err error)) moveReader {
	return func(text string, base int) ([]string, []string, error) {
		if base != 1 {
			return nil, nil, fmt.Errorf("this puzzle has no holes to count from %d", base)
		}
		return read(text)
	}
}

// noting makes a parser of a reader, whose notes it adds to a list.
func noting[T any](notes *[]string, read func(text string) (T, []string, error)) func(string) (T, error) {
	return func(text string) (T, error) {
		value, more, err := read(text)
		*notes = append(*notes, more...)
		return value, err
	}
}

// withoutNotes makes a parser of a reader.
func withoutNotes[T any](read func(text string) (T, []string, error)) func(string) (T, error) {
	return func(text string) (T, error) {
		value, _, err := read(text)
		return value, err
	}
}

// A sizedPuzzle is named by a size, and can be given any position of that size.
type sizedPuzzle[P any] interface {
	Size() int
	String() string
	Shuffled(seed uint64) P
}

// openSized returns the puzzle of a spec whose word is a size or a file, and whose
// options start and seed give other positions. classic makes the usual start of a
// size. It leaves the word as the size, and start as the position unless it is seeded.
func openSized[P sizedPuzzle[P]](args *Args, parse func(text string) (P, error), classic func(size int) (P, error)) (p P, err error) {
	inFile := strings.HasPrefix(args.Word, "@")
	size, sizeErr := strconv.Atoi(strings.TrimSpace(args.Word))
	switch {
	case inFile && (args.Has("start") || args.Has("seed")) || args.Has("start") && args.Has("seed"):
		return p, errors.New("a file, start and seed each give the start; keep one")
	case inFile:
		p, err = ParseWord(args, parse)
	case sizeErr != nil && (args.Word != "" || !args.Has("start")):
		return p, fmt.Errorf("%.40q is no size; want a number such as 10, or @FILE, or a position after start=", args.Word)
	case args.Has("start"):
		p, err = parse(args.Get("start"))
		if err != nil {
			return p, fmt.Errorf("start: %w", err)
		}
		if sizeErr == nil && p.Size() != size {
			return p, fmt.Errorf("start has the size %d, and not %d", p.Size(), size)
		}
	default:
		p, err = classic(size)
	}
	if err != nil {
		return p, err
	}
	args.Word = strconv.Itoa(p.Size())
	if args.Has("seed") {
		seed, err := args.Int("seed", 0, math.MaxInt)
		return p.Shuffled(uint64(seed)), err
	}
	usual, err := classic(p.Size())
	if err != nil {
		return p, err
	}
	args.SetDefault("start", usual.String())
	args.Set("start", p.String())
	return p, nil
}

var shape = regexp.MustCompile(`^(\d{1,9})(?:[xX×](\d{1,9}))?$`)

// parseShape reads two sides, as in 3x4, or the one side of a square.
func parseShape(word string) (first, second int, ok bool) {
	sides := shape.FindStringSubmatch(strings.TrimSpace(word))
	if sides == nil {
		return 0, 0, false
	}
	first, _ = strconv.Atoi(sides[1])
	second, _ = strconv.Atoi(cmp.Or(sides[2], sides[1]))
	return first, second, true
}
