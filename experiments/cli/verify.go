package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/bench"
)

func verifyCommand() command {
	return command{
		name:     "verify",
		operands: "PUZZLE [MOVES_FILE|-]",
		summary:  "replay a list of moves, and name the first illegal one",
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
	Valid bool    `json:"valid"`
	Cost  *int    `json:"cost"`
	Error *string `json:"error"`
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
	if err != nil {
		return e.failure(err)
	}

	cost, unreadable, illegal := replay(in, text, base)
	hint := ""
	if cmp.Or(unreadable, illegal) != nil {
		if _, unreadable, illegal := replay(in, text, 1-base); cmp.Or(unreadable, illegal) == nil {
			hint = fmt.Sprintf("; the list is a solution if holes count from %[1]d, so try --base %[1]d", 1-base)
		}
	}
	if unreadable != nil {
		path = sourceName(path)
		if rest, ok := strings.CutPrefix(unreadable.Error(), "line "); ok {
			return failed, fmt.Errorf("%s:%s%s", path, rest, hint)
		}
		return failed, fmt.Errorf("%s: %w%s", path, unreadable, hint)
	}

	result, exit, line := verification{Valid: true, Cost: &cost}, yes, fmt.Sprintf("valid, cost %d", cost)
	if illegal != nil {
		why := illegal.Error() + hint
		result, exit, line = verification{Error: &why}, no, "invalid: "+why
	}
	if format == "json" {
		return exit, writeJSON(e.Out, result)
	}
	fmt.Fprintf(e.Out, "%-11s%s\n\n", puzzleHeading, in.Spec)
	writeStart(e.Out, in)
	fmt.Fprintln(e.Out, line)
	return exit, nil
}

func replay(in *bench.Instance, text string, base int) (cost int, unreadable, illegal error) {
	moves, unreadable := readMoveList(in, text, base)
	if unreadable == nil {
		cost, illegal = in.Check(moves)
	}
	return cost, unreadable, illegal
}

// readMoveList reads the output of solve, or else a list in the puzzle's notation.
func readMoveList(in *bench.Instance, text string, base int) ([]string, error) {
	switch trimmed := strings.TrimSpace(text); {
	case strings.HasPrefix(trimmed, "{") && strings.Contains(trimmed, `":`):
		var answer struct{ Moves *[]string }
		if err := json.Unmarshal([]byte(trimmed), &answer); err != nil || answer.Moves == nil {
			return nil, errors.New(`this is not the JSON of solve; want one object whose "moves" is a list of strings`)
		}
		return *answer.Moves, nil
	case strings.HasPrefix(trimmed, puzzleHeading) && strings.Contains(trimmed, "\nOutcome:"):
		return listedMoves(trimmed)
	case in.ReadMoves != nil:
		return in.ReadMoves(text, base)
	}
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }), nil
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
