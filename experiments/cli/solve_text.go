package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// verify knows solve's text by these two headings.
const (
	puzzleHeading = "Puzzle:"
	movesHeading  = "Moves:"
)

const textWidth = 80

func writeHeading(w io.Writer, in *bench.Instance, algorithm *bench.Algorithm) {
	fmt.Fprintf(w, "%-11s%s\n%-11s%s\n\n", puzzleHeading, in.Spec, "Algorithm:", algorithm.Spec)
	writeStart(w, in)
}

// writeStart draws the board as the command understood it.
func writeStart(w io.Writer, in *bench.Instance) {
	if in.Boards == nil {
		return
	}
	for board := range in.Boards(nil) {
		fmt.Fprintln(w, indented(board))
	}
}

func indented(text string) string {
	return "  " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n  ") + "\n"
}

// verdict says in a line how a search ended.
func verdict(a bench.Answer) string {
	line := string(a.Outcome)
	switch {
	case a.Cost != nil && a.Optimal:
		line += fmt.Sprintf(", cost %d, proved optimal", *a.Cost)
	case a.Cost != nil:
		line += fmt.Sprintf(", cost %d, not proved optimal", *a.Cost)
	}
	if a.LowerBound != nil && !a.Optimal {
		line += fmt.Sprintf("; no solution costs less than %d", *a.LowerBound)
	}
	if a.Reason != "" {
		line += ": " + a.Reason
	}
	return line
}

func writeAnswer(w *bufio.Writer, a bench.Answer) {
	fmt.Fprintf(w, "%-11s%s\n", "Outcome:", verdict(a))
	if a.Method != "" {
		fmt.Fprintf(w, "%-11s%s\n", "Method:", a.Method)
	}
	if a.PegsLeft != nil {
		fmt.Fprintf(w, "%-11s%d\n", "Pegs left:", *a.PegsLeft)
	}
	for _, note := range a.Notes {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", note)
	}
	if len(a.Moves) > 0 {
		fmt.Fprintf(w, "\n%s", movesHeading)
		writeMoves(w, a.Moves)
	}

	fmt.Fprintln(w)
	writeFigure(w, "expanded", number.Whole(a.Expanded))
	if a.ExpandedBelow != nil {
		writeFigure(w, "  below optimum", number.Whole(*a.ExpandedBelow))
	}
	writeFigure(w, "generated", number.Whole(a.Generated))
	writeFigure(w, "duplicates", number.Whole(a.Duplicates))
	writeFigure(w, "reopened", number.Whole(a.Reopened))
	writeFigure(w, "peak stored", number.Whole(a.PeakStored))
	writeCost(w, a.Store, a.Seconds)
}

func writeFigure(w io.Writer, name, value string) { fmt.Fprintf(w, "%-15s %14s\n", name, value) }

// writeCost ends a list of figures with the store, and the time.
func writeCost(w io.Writer, store algos.Store, seconds float64) {
	if store != "" {
		writeFigure(w, "store", string(store))
	}
	writeFigure(w, "time", number.Seconds(seconds))
}

// writeMoves writes indented lines of moves, which listedMoves reads back.
func writeMoves(w *bufio.Writer, moves []string) {
	column := textWidth
	for _, move := range moves {
		if move == "" || strings.ContainsFunc(move, func(r rune) bool { return r == '"' || r == ' ' || !unicode.IsPrint(r) }) {
			move = strconv.Quote(move)
		}
		if column += 1 + len(move); column > textWidth {
			w.WriteString("\n ")
			column = 2 + len(move)
		}
		w.WriteByte(' ')
		w.WriteString(move)
	}
	w.WriteByte('\n')
}

// writeBoards draws the position after each move. A long solution is a great
// deal of text, so it stops at an interruption, and then returns false.
func writeBoards(ctx context.Context, w io.Writer, in *bench.Instance, moves []string) bool {
	if len(moves) == 0 {
		return true
	}
	longest := slices.MaxFunc(moves, func(a, b string) int { return len(a) - len(b) })
	title, width, played := "start", max(len("start"), len(fmt.Sprintf("%d. %s", len(moves), longest))), 0
	for board := range in.Boards(moves) {
		var err error
		switch board = strings.TrimRight(board, "\n"); {
		case strings.Contains(board, "\n"):
			_, err = fmt.Fprintf(w, "\n%s\n%s", title, indented(board))
		case played == 0:
			fmt.Fprintln(w)
			fallthrough
		default:
			_, err = fmt.Fprintf(w, "%-*s  %s\n", width, title, board)
		}
		if err != nil || played == len(moves) {
			break
		}
		if ctx.Err() != nil {
			return false
		}
		played++
		title = fmt.Sprintf("%d. %s", played, moves[played-1])
	}
	return true
}

// A traceTable writes a row for each step of a search. What an expansion does
// with each successor is indented below it.
type traceTable struct {
	w          *bufio.Writer
	begun      bool
	expansions int64
}

const traceRow = "%5s  %-16s %5s %5s %5s %9s  %s\n"

func (t *traceTable) add(e algos.Event[string]) {
	if !t.begun {
		fmt.Fprintf(t.w, traceRow, "step", "action", "g", "h", "f", "frontier", "state")
		t.begun = true
	}
	step, action := "", string(e.Action)
	switch e.Action {
	case algos.ActionExpand:
		t.expansions++
		step = strconv.FormatInt(t.expansions, 10)
	case algos.ActionRestart, algos.ActionGoal:
	default:
		action = "  " + action
	}
	h, f := strconv.Itoa(e.H), strconv.Itoa(e.F)
	if e.H == algos.DeadEnd || e.Action == algos.ActionDeadEnd {
		h, f = "∞", "∞"
	}
	if e.Backward {
		e.State += "  (backward)"
	}
	fmt.Fprintf(t.w, traceRow, step, action, strconv.Itoa(e.G), h, f, strconv.Itoa(e.Frontier), e.State)
}

func (t *traceTable) finish() {
	if t.begun {
		t.w.WriteByte('\n')
		t.w.Flush()
	}
}
