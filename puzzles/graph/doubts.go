package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/internal/notation"
)

// endpointWords may begin a line that names the start or the goal, as in "start S".
var endpointWords = []string{
	"start", "begin", "initial", "source", "src", "origin", "root", "from",
	"goal", "goals", "end", "finish", "target", "destination", "dest", "dst", "sink", "to",
}

// An endpointLine is an edge of two fields, the first of which is one of endpointWords.
type endpointLine struct {
	notation.Line
	word string
}

// watchForEndpoint keeps a line of two fields if it is the first to begin with that
// one of endpointWords.
func (r *edgeReader) watchForEndpoint(word string, line notation.Line) {
	if !slices.Contains(endpointWords, strings.ToLower(word)) {
		return
	}
	if !slices.ContainsFunc(r.endpointLines, func(kept endpointLine) bool { return strings.EqualFold(kept.word, word) }) {
		r.endpointLines = append(r.endpointLines, endpointLine{line, word})
	}
}

// endpointNotes mentions the edges that may have been meant to name the start or the
// goal. A word is surely a node if it is from or to, or if an edge enters it.
func (r *edgeReader) endpointNotes(from, to string) (notes []string) {
	for _, line := range r.endpointLines {
		node := r.nodes[line.word]
		entered := slices.ContainsFunc(r.edges, func(e edge) bool { return e.to == node })
		if !entered && !strings.EqualFold(line.word, from) && !strings.EqualFold(line.word, to) {
			notes = append(notes, fmt.Sprintf("%v is read as an edge; if it names the start or the goal, begin it with #, and give from= or to=", line.Line))
		}
	}
	return notes
}

// noteLoneEdges mentions a first or last line that may be a title or a remark with
// just as many words as an edge. It changes no route, but it does change the counts.
func (r *edgeReader) noteLoneEdges() {
	if len(r.edges) < 3 {
		return
	}
	note := func(line notation.Line, lone edge, others []edge) {
		if slices.ContainsFunc(r.endpointLines, func(kept endpointLine) bool { return kept.Line == line }) {
			return
		}
		touches := func(e edge) bool {
			return e.from == lone.from || e.from == lone.to || e.to == lone.from || e.to == lone.to
		}
		if lone.from != lone.to && notation.HasWord(line.Text) && !slices.ContainsFunc(others, touches) {
			r.Notef("%v is read as an edge between two nodes that no other line names; if it is none, begin it with #", line)
		}
	}
	last := len(r.edges) - 1
	note(r.first, r.edges[0], r.edges[1:])
	note(r.last, r.edges[last], r.edges[:last])
}
