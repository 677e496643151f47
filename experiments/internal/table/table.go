// Package table computes tables of averages from records, and writes any table
// as aligned text, Markdown or LaTeX. Whatever a cell holds stays text in each.
package table

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/puzzlebench/puzzlebench/internal/words"
)

// A Table is a grid of text. Each row has a cell for each column.
type Table struct {
	// Caption says what the table shows and how it was computed.
	Caption string
	// Notes explain marks, and Caveat, if set, is a warning. Both follow the caption.
	Notes   []string
	Caveat  string
	Columns []Column
	Rows    [][]Cell
	// Breaks lists the rows that begin a new block.
	Breaks []int
}

// A Column is a heading. A numeric column is aligned to the right.
type Column struct {
	Title   string
	Numeric bool
	// Group and Under, if set, are the Title on two lines. Neighbours share a Group.
	Group, Under string
	// Short, if set, stands for the last line in a table that is too wide for a page.
	Short string
}

func (c Column) title() string { return c.Title }

// lower is the heading's last line.
func (c Column) lower() string { return cmp.Or(c.Under, c.Title) }

// Columns returns so many columns of text, and then numeric ones.
func Columns(text int, titles ...string) []Column {
	list := make([]Column, len(titles))
	for i, title := range titles {
		list[i] = Column{Title: title, Numeric: i >= text}
	}
	return list
}

// A Cell is one entry.
type Cell struct {
	Text string
	// Value is what a numeric column is sorted by.
	Value float64
	// Best marks the cell as the best of those that it is compared with.
	Best bool
}

// FullCaption returns the caption with the notes and the caveat.
func (t *Table) FullCaption() string { return join(t.Caption, t.foot()) }

func (t *Table) foot() string { return join(strings.Join(t.Notes, " "), t.Caveat) }

// Text returns the table for a terminal, without its caption.
func (t *Table) Text() string {
	var b strings.Builder
	for _, row := range t.aligned(Column.title, func(c Cell) string { return words.Printable(c.Text) }) {
		b.WriteString(strings.TrimRight(strings.Join(row, "  "), " ") + "\n")
	}
	return b.String()
}

// Markdown returns the caption and the table, in GitHub's dialect.
func (t *Table) Markdown() string {
	rows := t.aligned(Column.title, func(c Cell) string {
		if c.Best {
			return "**" + escapeMarkdown(c.Text) + "**"
		}
		return escapeMarkdown(c.Text)
	})
	var b strings.Builder
	if caption := t.FullCaption(); caption != "" {
		b.WriteString(escapeMarkdown(caption) + "\n\n")
	}
	for i, row := range rows {
		b.WriteString("| " + strings.Join(row, " | ") + " |\n")
		if i > 0 {
			continue
		}
		for j, title := range row {
			end := "-|"
			if t.Columns[j].Numeric {
				end = ":|"
			}
			if j == 0 {
				b.WriteString("|")
			}
			b.WriteString(strings.Repeat("-", utf8.RuneCountInString(title)+1) + end)
		}
		b.WriteString("\n")
	}
	return b.String()
}

// aligned renders the heading and the rows, padded to each column's width.
func (t *Table) aligned(title func(Column) string, render func(Cell) string) [][]string {
	heading := make([]Cell, len(t.Columns))
	for j, c := range t.Columns {
		heading[j].Text = title(c)
	}
	var rows [][]string
	widths := make([]int, len(t.Columns))
	for _, cells := range append([][]Cell{heading}, t.Rows...) {
		row := make([]string, len(t.Columns))
		for j, c := range cells {
			row[j] = render(c)
			widths[j] = max(widths[j], utf8.RuneCountInString(row[j]))
		}
		rows = append(rows, row)
	}
	for _, row := range rows {
		for j, text := range row {
			padding := strings.Repeat(" ", widths[j]-utf8.RuneCountInString(text))
			if t.Columns[j].Numeric {
				row[j] = padding + text
			} else {
				row[j] = text + padding
			}
		}
	}
	return rows
}

func escapeMarkdown(text string) string {
	var b strings.Builder
	for _, r := range words.Printable(text) {
		if strings.ContainsRune("\\`*_[]<>&|~$#", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
