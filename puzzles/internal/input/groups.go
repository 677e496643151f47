package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A moveReader gathers the items of each line into groups, and those into moves.
type moveReader struct {
	*MoveForm
	table *Table
	moves []string
	shape listShape

	// loose holds the items of the line that are in no group yet, and chain the linked ones.
	loose, chain []string
	// hasComma says that commas stand between the loose items.
	hasComma bool
	// depth counts the brackets that are open.
	depth int
}

func (r *moveReader) read(line Line) error {
	text, err := r.movesOf(line)
	if err != nil {
		return err
	}
	r.loose, r.chain, r.hasComma = r.loose[:0], r.chain[:0], false
	before := *r
	if err = r.scan(text); err == nil && len(r.moves) == len(before.moves) && !isBlank(text) {
		err = r.notAMove(strings.TrimSpace(text))
	}
	if err != nil {
		*r = before
		return err
	}
	if n := len(r.moves) - len(before.moves); n > 0 {
		s := &r.shape
		s.lines, s.first, s.last, s.widest = s.lines+1, cmp.Or(s.first, line), line, max(s.widest, n)
	}
	return nil
}

// movesOf returns the part of a line that holds moves.
func (r *moveReader) movesOf(line Line) (string, error) {
	if r.table.Header == nil || len(r.table.Header.Headings) == 1 {
		return withoutLabel(line.Text), nil
	}
	cells, err := r.table.Cells(line)
	if slices.Contains(cells, "") {
		err = fmt.Errorf("a move is missing; want one below the header on line %d", r.table.Header.Number)
	}
	return strings.Join(cells, " - "), err
}

func (r *moveReader) scan(text string) (err error) {
	var last token // the last but for spaces
	lastLink, touches := "", false
	for text != "" && err == nil {
		t, size := r.next(text, r.depth > 0)
		text = text[size:]
		switch {
		case t.kind == spaceToken:
			touches = false
			continue
		case t.kind == unknownToken:
			return r.notAMove(t.text)
		case t.kind == linkToken && last.kind != itemToken && last.kind != linkToken && last.kind != closeToken:
			return r.looseLink(t)
		case t.kind == itemToken && (last.kind == linkToken || touches && r.Joins) && len(r.chain) > 0:
			r.chain = append(r.chain, t.text)
			if n := len(r.chain); last.text == "over" && lastLink == "to" { // 7 to 2 over 4
				r.chain[n-2], r.chain[n-1] = r.chain[n-1], r.chain[n-2]
			}
			lastLink = last.text
		case t.kind == itemToken:
			err = r.endChain()
			r.chain, lastLink = append(r.chain, t.text), ""
		case t.kind == commaToken:
			// A comma ends a move in "7 2, 9 7", but not in "7, 2".
			if err = r.endChain(); err == nil && r.Joins && len(r.loose) > 1 && !r.hasComma {
				err = r.endLoose(ByLine)
			}
			r.hasComma = len(r.loose) > 0
		case t.kind == openToken:
			r.depth++
			err = r.endGroup(ByLine)
		case t.kind == closeToken:
			r.depth--
			err = r.endGroup(ByBrackets)
		}
		if n, most := len(r.loose)+len(r.chain), r.table.form.MaxRows; n > 2*most || n > most && !r.Joins {
			return r.tooMany()
		}
		last, touches = t, t.kind == itemToken
	}
	switch {
	case err != nil:
		return err
	case last.kind == linkToken:
		return r.looseLink(last)
	}
	return r.endGroup(ByLine)
}

// endChain makes a group of linked items. An item without a link is loose.
func (r *moveReader) endChain() error {
	chain := r.chain
	r.chain = r.chain[:0]
	if len(chain) < 2 {
		r.loose = append(r.loose, chain...)
		return nil
	}
	if err := r.endLoose(ByLine); err != nil {
		return err
	}
	return r.add(Group{chain, ByLinks})
}

func (r *moveReader) endGroup(by Joint) error {
	if err := r.endChain(); err != nil {
		return err
	}
	return r.endLoose(by)
}

func (r *moveReader) endLoose(by Joint) error {
	items := r.loose
	r.loose, r.hasComma = r.loose[:0], false
	return r.add(Group{items, by})
}

func (r *moveReader) add(g Group) error {
	before := len(r.moves)
	switch {
	case len(g.Items) == 0:
		return nil
	case len(g.Items) == 1 && r.Joins:
		return fmt.Errorf("%.20s alone is not a move; want %s, and # before a count or a title", g.Items[0], r.Want)
	case r.Append == nil:
		r.moves = append(r.moves, g.Items...)
	default:
		moves, err := r.Append(r.moves, g)
		if err != nil {
			return err
		}
		r.moves = moves
	}
	if len(r.moves) > r.table.form.MaxRows {
		return r.tooMany()
	}
	if len(r.moves) > before+1 {
		r.shape.several[g.By]++
	}
	return nil
}

func (r *moveReader) tooMany() error {
	return fmt.Errorf("more moves than the limit of %d", r.table.form.MaxRows)
}
