package graph

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

const estimateExample = `"node estimate", as in A 6`

// WithEstimates returns the puzzle with the estimates in text: a line
// "node estimate" for each node that has one, in any table that Read takes.
// The others have 0, and inf marks a node that does not lead to the goal.
//
// The estimates are compared with the true costs, so the heuristic of Problem
// claims to be admissible, or consistent, only if it is.
func (p *Puzzle) WithEstimates(text string) (*Puzzle, error) {
	exact := p.costsToGoal()
	estimates, notes, err := p.readEstimates(text, exact)
	if err != nil {
		return nil, err
	}
	with := *p
	if err := with.setEstimates(estimates); err != nil {
		return nil, err
	}
	if with.graph != p.graph {
		exact = with.costsToGoal()
	}
	with.judge(exact)
	with.notes = slices.Clip(p.notes)
	for _, note := range notes {
		with.notes = append(with.notes, "in the estimates, "+note)
	}
	return &with, nil
}

func estimateKind(t *input.Table, line input.Line) input.Kind {
	cells, _ := t.Cells(line)
	isAboveHeader := t.Header != nil && line.Number < t.Header.Number
	if len(line.Text) > input.MaxRowBytes || !isAboveHeader && len(cells) > 1 && looksNumeric(cells[len(cells)-1]) {
		return input.Data
	}
	return input.Prose
}

// estimateColumns lets one known heading do for two columns, as the estimates are checked.
func (p *Puzzle) estimateColumns(h *input.Header) ([]int, error) {
	if slices.ContainsFunc(h.Headings, looksNumeric) {
		return nil, nil
	}
	node := h.Find("node", "state", "vertex", "name", "city", "id", "n")
	estimate := h.Find("estimate", "h", "heuristic", "cost", "distance", "value")
	if p.estimateColumn != "" {
		estimate = named(h, p.estimateColumn)
	}
	if len(h.Headings) == 2 && (node == 0 && p.estimateColumn == "" || estimate == 1) {
		node, estimate = 0, 1
	}
	if min(node, estimate) < 0 || node == estimate {
		return nil, nil
	}
	return []int{h.Use(node, "the node"), h.Use(estimate, "the estimate")}, nil
}

// readEstimates is given the true costs, so that it can name the line of a false inf.
func (p *Puzzle) readEstimates(text string, exact []int) ([]amount, []string, error) {
	t, err := input.Form{
		Want: "a line " + estimateExample, Headings: "node,h, or the name of a column in estimate=",
		Kind: estimateKind, Columns: p.estimateColumns, Names: true,
	}.Open(text)
	if err != nil {
		return nil, nil, err
	}
	if t.Header == nil && p.estimateColumn != "" {
		return nil, nil, fmt.Errorf("estimate=%.40q names a column, but no line is a header such as node,h",
			p.estimateColumn)
	}
	estimates, lines := make([]amount, p.Size()), make([]int, p.Size())
	amounts := amountReader{what: "estimate"}
	err = t.Each(func(line input.Line) error {
		cells, err := t.Cells(line)
		if err != nil {
			return err
		}
		if len(cells) != 2 {
			return fmt.Errorf("%d fields, want 2; quote a name that holds the separator", len(cells))
		}
		name, field := cells[0], cells[1]
		node, err := p.graph.node(name)
		if err != nil {
			return err
		}
		estimate := infinite
		if !isInfinite(field) {
			if estimate, err = amounts.read(field, line); err != nil {
				return err
			}
		} else if exact[node] != algos.DeadEnd {
			return fmt.Errorf("%s leads to the goal, so its estimate cannot be %s; want a number", name, field)
		}
		if lines[node] != 0 && estimates[node] != estimate {
			return fmt.Errorf("%s has another estimate on line %d; keep one", name, lines[node])
		}
		estimates[node], lines[node] = estimate, line.Number
		return nil
	})
	if err == nil && slices.Max(lines) == 0 {
		err = t.Explain(errors.New("there are no estimates; want a line for each: " + estimateExample))
	}
	err = cmp.Or(err, amounts.finish(t), p.graph.checkSkipped(t))
	return estimates, t.List(), err
}
