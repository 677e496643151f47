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
	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/puzzles"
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

// writeStart says what the command understood: the board, the goal and the notes.
func writeStart(w io.Writer, in *bench.Instance) {
	if in.Boards != nil {
		for board := range in.Boards(nil) {
			fmt.Fprintln(w, indented(board))
		}
	}
	if in.Goal != "" {
		fmt.Fprintf(w, "Goal:\n\n%s\n", indented(in.Goal))
	}
	if len(in.Notes) > 0 {
		writeNotes(w, in.Notes)
		fmt.Fprintln(w)
	}
}

func writeNotes(w io.Writer, notes []string) {
	for _, note := range notes {
		fmt.Fprintf(w, "%-11s%s\n", "Note:", note)
	}
}

func indented(text string) string {
	return "  " + strings.ReplaceAll(strings.TrimRight(text, "\n"), "\n", "\n  ") + "\n"
}

func writeAnswer(w *bufio.Writer, job bench.Job, a bench.Answer) {
	fmt.Fprintf(w, "%-11s%s\n", "Outcome:", a.Verdict())
	if a.Method != "" {
		fmt.Fprintf(w, "%-11s%s\n", "Method:", a.Method)
	}
	writeRemainder(w, a.Figures)
	inHeading := func(note string) bool { return slices.Contains(job.Instance.Notes, note) }
	writeNotes(w, slices.DeleteFunc(slices.Clone(a.Notes), inHeading))
	if len(a.Moves) > 0 {
		fmt.Fprintf(w, "\n%s", movesHeading)
		writeMoves(w, a.Moves)
	}

	record := job.Record(a)
	if len(record.Incumbents) == 1 && record.Incumbents[0].Expanded == a.Expanded {
		record.Incumbents = nil // the search ended with its first solution, which the outcome gives
	}
	writeIncumbents(w, record.Incumbents, a.CostScale)
	fmt.Fprintln(w)
	for _, m := range results.Metrics() {
		writeCounter(w, m, &record)
	}
	writeCost(w, a.Store, a.Seconds)
	if len(job.Instance.Tables)+len(job.Instance.BackwardTables) > 0 {
		writeFigure(w, "setup", number.Seconds(a.SetupSeconds))
	}
	writeOwnCounters(w, &record)
}

func writeCounter(w io.Writer, m results.MetricInfo, r *bench.Record) {
	n, ok := m.Count(r)
	if !ok {
		return
	}
	name := strings.ToLower(m.Title)
	if m.PartOf != "" {
		name = "  " + name
	}
	writeFigure(w, name, number.Whole(n))
}

// writeOwnCounters gives them a block of their own, as their names may be long.
func writeOwnCounters(w io.Writer, r *bench.Record) {
	counters := results.OwnCounters(*r)
	if counters == nil {
		return
	}
	width := figureNameWidth
	for _, m := range counters {
		width = max(width, len(m.Name))
	}
	fmt.Fprintln(w)
	for _, m := range counters {
		text, _ := m.CountText(r)
		fmt.Fprintf(w, figureRow, width, m.Name, number.Group(text))
	}
}

// maxListedIncumbents is the most that the text lists: the first and the last.
const maxListedIncumbents = 20

func writeIncumbents(w io.Writer, incumbents []bench.Incumbent, scale puzzles.CostScale) {
	if len(incumbents) == 0 {
		return
	}
	const row = "%*s %18s %10s\n"
	width := 11 + roomForDecimals(scale)
	writeRows := func(list []bench.Incumbent) {
		for _, incumbent := range list {
			cost := number.Group(scale.Format(incumbent.Cost))
			fmt.Fprintf(w, row, width, cost, number.Whole(incumbent.Expanded), number.Seconds(incumbent.Seconds))
		}
	}
	fmt.Fprintf(w, "\nIncumbents:\n"+row, width, "cost", "expanded", "time")
	if omitted := len(incumbents) - maxListedIncumbents; omitted > 0 {
		writeRows(incumbents[:maxListedIncumbents/2])
		fmt.Fprintf(w, "  … %s more, which --format json lists\n", number.Whole(omitted))
		incumbents = incumbents[maxListedIncumbents/2+omitted:]
	}
	writeRows(incumbents)
}

// roomForDecimals is how much wider than whole numbers the costs of a scale may be.
func roomForDecimals(scale puzzles.CostScale) int { return len(scale.Format(1)) - 1 }

const (
	figureRow       = "%-*s %14s\n"
	figureNameWidth = 15
)

func writeFigure(w io.Writer, name, value string) {
	fmt.Fprintf(w, figureRow, figureNameWidth, name, value)
}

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
		column += 1 + len(move)
		if column > textWidth {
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
	scale      puzzles.CostScale
	begun      bool
	expansions int64
}

func (t *traceTable) writeRow(step, action, g, h, f, frontier, state string) {
	width := 5 + roomForDecimals(t.scale)
	fmt.Fprintf(t.w, "%5s  %-16s %*s %*s %*s %9s  %s\n", step, action, width, g, width, h, width, f, frontier, state)
}

func (t *traceTable) add(e algos.Event[string]) {
	if !t.begun {
		t.writeRow("step", "action", "g", "h", "f", "frontier", "state")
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
	h, f := t.scale.Format(e.H), t.scale.Format(e.F)
	if e.IsDeadEnd() {
		h, f = "∞", "∞"
	}
	if e.Backward {
		e.State += "  (backward)"
	}
	t.writeRow(step, action, t.scale.Format(e.G), h, f, strconv.Itoa(e.Frontier), e.State)
}

func (t *traceTable) finish() {
	if t.begun {
		t.w.WriteByte('\n')
		t.w.Flush()
	}
}
