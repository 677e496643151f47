package graph

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// A tableForm describes a file whose records hold one or two nodes and an amount.
type tableForm struct {
	nodes []column
	// amount is "cost" or "estimate", which is also the option that names its column.
	amount string
	// sure and likely are the headings of that column. The earliest of sure wins.
	sure, likely []string
	// optional says that a file may have no amounts.
	optional bool
	example  string
}

type column struct {
	gives string
	// headings has the usual one first.
	headings []string
}

// A row is a line with its cells.
type row struct {
	notation.Line
	cells []string
}

// findHeader makes the table one with a header, if one of the rows is that.
func (t *table) findHeader(rows []row, choice string) (found bool, err error) {
	const maxPreamble = 20
	for i, r := range rows[:min(maxPreamble, len(rows))] {
		h, below := notation.NewHeader(r.Line, r.cells), rows[i+1:]
		nodeAt := t.nodeColumns(h)
		if nodeAt == nil || len(withoutMargin(r.cells)) < 2 || !t.heads(h, nodeAt, rows, below) {
			continue
		}
		t.header, t.nodeAt, t.below = h, nodeAt, below
		t.amountAt, err = t.amountColumn(h, choice, func(column int) bool { return t.holds(column, looksNumeric) })
		if err != nil {
			return true, r.Errorf("%w", err)
		}
		return true, nil
	}
	return false, nil
}

// nodeColumns returns where a header has the nodes, or nil. Beside a heading for
// the amount, just as many other columns will do under any names, and a known one
// keeps its meaning.
func (t *table) nodeColumns(h *notation.Header) (places []int) {
	for _, node := range t.nodes {
		if place := h.Find(node.headings...); place >= 0 {
			places = append(places, place)
		}
	}
	if len(places) < len(t.nodes) {
		amounts := h.Named(slices.Concat(t.sure, t.likely)...)
		places = h.Where(func(column int, heading string) bool { return heading != "" && !slices.Contains(amounts, column) })
		if len(amounts) != 1 || len(places) != len(t.nodes) || t.delimiter == ' ' || slices.ContainsFunc(h.Headings, looksNumeric) {
			return nil
		}
		if len(places) == 2 && (t.headsOnly(h, 1, places[0]) || t.headsOnly(h, 0, places[1])) {
			slices.Reverse(places)
		}
	}
	for i, place := range places {
		h.Use(place, t.nodes[i].gives)
	}
	return places
}

// headsOnly reports whether just one column has a word for a node. A letter is no
// such word, as v may be either end.
func (t *table) headsOnly(h *notation.Header, node, column int) bool {
	return len(h.Headings[column]) > 1 && slices.Equal(h.Like(t.nodes[node].headings...), []int{column})
}

// heads reports whether most rows below a line fit it as their header. One that
// names no amount might also be a title, "Roads from A to B", or an edge, "u v".
func (t *table) heads(h *notation.Header, nodeAt []int, rows, below []row) bool {
	least := slices.Max(nodeAt) + 1
	amount := h.Find(slices.Concat(t.sure, t.likely)...)
	if t.delimiter == ' ' {
		least = max(least, amount+1)
	}
	if amount < 0 {
		reused := func(r row) bool {
			return !slices.Equal(r.cells, h.Headings) && slices.ContainsFunc(nodeAt, func(place int) bool { return slices.Contains(r.cells, h.Headings[place]) })
		}
		if slices.ContainsFunc(h.Headings, looksNumeric) || len(h.Headings) == 2 && slices.ContainsFunc(rows, reused) || t.delimiter == ' ' && !t.optional {
			return false
		}
		if t.delimiter == ' ' {
			least = len(h.Headings)
		}
	}
	return 2*count(below, func(cells []string) bool { return len(cells) >= max(least, 2) }) >= len(below)
}

func count(rows []row, test func(cells []string) bool) (n int) {
	for _, r := range rows {
		if test(r.cells) {
			n++
		}
	}
	return n
}

// holds reports whether a column has a cell that passes a test, in its first rows.
func (t *table) holds(column int, test func(cell string) bool) bool {
	return count(t.below, func(cells []string) bool { return column < len(cells) && test(cells[column]) }) > 0
}

// labelHeading matches the headings of numbers that only name or describe a row.
var labelHeading = regexp.MustCompile(`^(|#|no\.?|nr\.?|.*\bid|.*_id|[efg]id|index|row|key|edge|number|label|name|type|unnamed.*|(un|bi)?direct.*|(one|two).?way)$`)

// amountColumn returns the column that choice or a sure heading names, or else the
// only one that could hold the amounts, or -1 if none could.
func (f tableForm) amountColumn(h *notation.Header, choice string, isNumeric func(column int) bool) (int, error) {
	if f.optional && choice == noCosts {
		return -1, nil
	}
	if choice != "" {
		if named := h.Named(strings.ToLower(choice)); len(named) == 1 {
			return h.Use(named[0], "the "+f.amount), nil
		}
		return 0, fmt.Errorf("%s=%.40q must name one column, other than those of the nodes", f.amount, choice)
	}
	for _, name := range f.sure {
		if named := h.Named(name); named != nil {
			return h.Use(named[0], "the "+f.amount), nil
		}
	}
	columns := h.Like(slices.Concat(f.sure, f.likely)...)
	if columns == nil {
		columns = h.Where(func(column int, heading string) bool { return isNumeric(column) && !labelHeading.MatchString(heading) })
	}
	if len(columns) > 1 && slices.ContainsFunc(columns, isNumeric) {
		columns = slices.DeleteFunc(columns, func(column int) bool { return !isNumeric(column) })
	}
	switch {
	case len(columns) > 1:
		return 0, fmt.Errorf("the columns %s could each be the %s; name one, as in %[2]s=%.40[3]s", h.Quote(columns...), f.amount, strings.Trim(h.Quote(columns[0]), `"`))
	case len(columns) == 1:
		return h.Use(columns[0], "the "+f.amount), nil
	case !f.optional:
		return 0, fmt.Errorf("no column holds the %s; head one with that word", f.amount)
	}
	return -1, nil
}

// repeatsHeader reports whether cells are the header again, as in joined files.
// A line that is no record may have other words for the same columns.
func (t *table) repeatsHeader(cells []string, isRecord bool) bool {
	if isRecord || t.amountAt < 0 {
		return slices.EqualFunc(cells, t.header.Headings, strings.EqualFold)
	}
	again := notation.NewHeader(notation.Line{}, cells)
	return slices.Equal(t.nodeColumns(again), t.nodeAt) && again.Find(slices.Concat(t.sure, t.likely)...) == t.amountAt ||
		slices.Equal(cells, t.header.Headings)
}
