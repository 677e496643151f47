package graph

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/input"
)

// checkSkipped refuses a title, a remark or a comment that could be a row of the table.
func (g *graph) checkSkipped(t *input.Table, text string) error {
	for _, line := range t.Skipped {
		words := strings.FieldsFunc(line.Text, input.IsSeparator)
		if !looksNumeric(words[len(words)-1]) { // a title may go on to say "from S to G"
			words = words[:min(len(words), 2)]
		}
		if t.Delimiter() != ' ' {
			words = append(words, strings.Split(line.Text, string(t.Delimiter()))...)
		}
		for _, word := range words {
			word = plainName(strings.Trim(word, ` "`))
			if g.isNode(word) || g.has(word) && !strings.HasSuffix(word, ".") { // as in "By A. Student"
				return line.Errorf("%.40q names the node %s, but lacks a field or has a faulty one; # marks a title",
					line.Text, word)
			}
		}
	}
	return g.checkComments(t, text)
}

// checkComments is for a graph with a name such as #go. A line that begins with it is a
// comment if there is no header. Below one it is a row, though #A may be A commented out.
func (g *graph) checkComments(t *input.Table, text string) error {
	if !slices.ContainsFunc(g.names, input.IsComment) {
		return nil
	}
	for line := range input.AllLines(text) {
		name, _, _ := strings.Cut(strings.TrimSpace(line.Text), string(t.Delimiter()))
		name = strings.TrimSpace(name)
		if input.IsComment(name) && g.isNode(name) && (t.Header == nil || g.has(name[1:])) {
			return line.Errorf("this could be a comment, or begin with the node %s; "+
				"put a space after the # of a comment, or quotes around a name", name)
		}
	}
	return nil
}
