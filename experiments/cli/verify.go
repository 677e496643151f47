package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func verifyCommand() command {
	return command{
		name:     "verify",
		operands: "PUZZLE [MOVES_FILE|-]",
		summary:  "replay a list of moves, and name the first illegal one",
		details: `A move is written as solve writes it: for the shuttle the hole that the marble
leaves (3), for pegs from and to (a3-a1, or 4-1), for tiles the tile or the
blank's direction (U, or up), for a grid the cell entered (3/0), and for a
graph the node.`,
		examples: []string{"verify peg:5,vacancy=a1 moves.txt", "solve shuttle:3 | puzzlebench verify shuttle:3"},
		least:    1, most: 2,
		setup: func(flags *pflag.FlagSet) func(*env, []string) (status, error) {
			base := intFlag(flags, "base", "the `number` of the first hole, 0 or 1 (default 1)", 1, 0, 1)
			format := choiceFlag(flags, "format", "the output", "text", "json")
			return func(e *env, operands []string) (status, error) {
				return verify(e, operands[0], append(operands, "-")[1], *base, *format)
			}
		},
	}
}

// A verification is the JSON of verify.
type verification struct {
	Valid bool         `json:"valid"`
	Cost  *json.Number `json:"cost"`
	Error *string      `json:"error"`
	// Notes say how the puzzle's files and the moves were read.
	Notes []string `json:"notes,omitempty"`
}

func verify(e *env, spec, path string, base int, format string) (status, error) {
	files := e.files()
	in, err := e.catalogue.Open(spec, func(named string) (string, error) {
		if named == "-" && path == "-" {
			return "", errors.New("the puzzle and the moves cannot both come from standard input; put one in a file")
		}
		return files(named)
	})
	if err != nil {
		return e.failure(err)
	}
	text, err := files(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w; give the path of a file of moves, or send them to standard input", err)
	}
	if err != nil {
		return e.failure(err)
	}

	moves, typed, err := parseMoveList(in, text, base)
	if err != nil {
		if rest, ok := strings.CutPrefix(err.Error(), "line "); ok {
			return failed, fmt.Errorf("%s:%s%s", source.NameOf(path), rest, baseHint(in, text, 1-base))
		}
		return failed, fmt.Errorf("%s: %w%s", source.NameOf(path), err, baseHint(in, text, 1-base))
	}
	cost, illegal := in.Check(moves)
	result, exit := verification{Valid: true, Cost: new(json.Number(in.CostScale().Format(cost)))}, yes
	if illegal != nil {
		why := illegal.Error() + baseHint(in, text, 1-base)
		if len(moves) == 0 {
			why = "unfinished: " + source.NameOf(path) + " holds no moves, and the start is no goal"
		}
		result, exit = verification{Error: &why}, no
	}
	var notes []string
	if typed && in.MoveNotes != nil {
		for _, note := range in.MoveNotes(text, base) {
			notes = append(notes, "in the moves, "+note)
		}
	}
	if format == "json" {
		result.Notes = slices.Concat(in.Notes, notes)
		return exit, writeJSON(e.Out, result)
	}
	fmt.Fprintf(e.Out, "%-11s%s\n\n", puzzleHeading, in.Spec)
	writeStart(e.Out, in)
	writeNotes(e.Out, notes)
	if result.Valid {
		fmt.Fprintf(e.Out, "valid, cost %s\n", *result.Cost)
	} else {
		writeLastPosition(e.Out, in, moves)
		fmt.Fprintln(e.Out, "invalid:", *result.Error)
	}
	return exit, nil
}

// baseHint suggests the other base, if the list is a solution under that.
func baseHint(in *bench.Instance, text string, other int) string {
	if len(text) > 1<<20 { // a second reading would hold up the message
		return ""
	}
	moves, _, err := parseMoveList(in, text, other)
	if err == nil {
		_, err = in.Check(moves)
	}
	if err != nil {
		return ""
	}
	return fmt.Sprintf("; the list is a solution if its numbers count from %[1]d, so try --base %[1]d", other)
}

// writeLastPosition draws where the legal moves lead. Every position on the way
// is drawn too, so it gives up on a long game on a large board.
func writeLastPosition(w io.Writer, in *bench.Instance, moves []string) {
	const mostBytes = 16 << 20
	if in.Boards == nil {
		return
	}
	last, played, drawn := "", -1, 0
	for last = range in.Boards(moves) {
		played++
		drawn += len(last)
		if drawn > mostBytes {
			return
		}
	}
	if played > 0 {
		fmt.Fprintf(w, "After %s:\n\n%s\n", number.Of(played, "move"), indented(last))
	}
}

// parseMoveList reads the output of solve, or else a list that was typed in the
// puzzle's notation.
func parseMoveList(in *bench.Instance, text string, base int) (moves []string, typed bool, err error) {
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "{") && strings.Contains(trimmed, `":`):
		var answer struct{ Moves *[]string }
		if err := json.Unmarshal([]byte(trimmed), &answer); err != nil || answer.Moves == nil {
			return nil, false, errors.New(`this is not the JSON of solve; want one object whose "moves" is a list of strings`)
		}
		return *answer.Moves, false, nil
	case strings.HasPrefix(trimmed, puzzleHeading) && strings.Contains(trimmed, "\nOutcome:"):
		moves, err = listedMoves(trimmed)
		return moves, false, err
	}
	moves, err = in.ParseMoves(text, base)
	return moves, true, err
}

// listedMoves reads the moves that writeMoves put into solve's text.
func listedMoves(text string) (moves []string, err error) {
	_, list, _ := strings.Cut(text, "\n"+movesHeading)
	list, _, _ = strings.Cut(list, "\n\n")
	for list = strings.TrimSpace(list); list != ""; list = strings.TrimLeftFunc(list, unicode.IsSpace) {
		move := list
		if list[0] == '"' {
			quoted, err := strconv.QuotedPrefix(list)
			if err != nil {
				return nil, fmt.Errorf("the move %.40s has no closing quote", list)
			}
			move, _ = strconv.Unquote(quoted)
			list = list[len(quoted):]
		} else {
			if end := strings.IndexFunc(list, unicode.IsSpace); end >= 0 {
				move = list[:end]
			}
			list = list[len(move):]
		}
		moves = append(moves, move)
	}
	return moves, nil
}
