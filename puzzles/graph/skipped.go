package graph

import (
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// checkSkipped refuses a title, a remark or a comment that could be a row of the table.
func (g *graph) checkSkipped(t *input.Table) error {
	for _, line := range t.Skipped {
		words := strings.FieldsFunc(line.Text, input.IsSeparator)
		if !looksNumeric(words[len(words)-1]) { // a title may go on to say "from S to G"
			words = words[:min(len(words), 2)]
		}
		if t.Delimiter() != ' ' {
			words = append(words, strings.Split(line.Text, string(t.Delimiter()))...)
		}
		for _, word := range words {
			word = strings.Trim(word, ` "`)
			if _, ok := g.find(word); ok {
				return line.Errorf("%.40q names the node %s, but lacks a field or has a faulty one; # marks a title",
					line.Text, word)
			}
		}
	}
	for _, name := range g.names { // only below a header can a row begin with #go
		if input.IsComment(name) && (t.Header == nil || g.isNode(name[1:])) {
			return fmt.Errorf("%.40q could be a node, or begin a comment; "+
				"give the file a header, and put a space after the # of a comment", name)
		}
	}
	return nil
}
