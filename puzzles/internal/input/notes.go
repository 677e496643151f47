package input

import (
	"fmt"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/internal/words"
)

// maxSkipped bounds the titles and remarks of a file, so that the wrong file is refused at once.
const maxSkipped = 1000

var errTooManySkipped = fmt.Errorf("more titles and remarks than the limit of %d", maxSkipped)

// Notes tell the user how a file was read.
type Notes struct {
	// Skipped holds the titles and the remarks.
	Skipped []Line
	others  []string
}

// Notef adds a note, unless it is there already.
func (n *Notes) Notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(n.others, note) {
		n.others = append(n.others, note)
	}
}

// List says which lines were skipped, and then what else was noted.
func (n *Notes) List() []string {
	var quoted []string
	for _, line := range n.Skipped {
		quoted = append(quoted, line.String())
	}
	switch len(quoted) {
	case 0:
		return n.others
	case 1:
		return append([]string{quoted[0] + " is skipped as a title or remark"}, n.others...)
	}
	return append([]string{and(quoted) + " are each skipped as a title or remark"}, n.others...)
}

// Explain adds the notes to an error, as its cause may be among them.
func (n *Notes) Explain(err error) error {
	if notes := n.List(); err != nil && notes != nil {
		return fmt.Errorf("%w; %s", err, strings.Join(notes, "; "))
	}
	return err
}

// and joins the first items as a sentence lists them, and counts the others.
func and(items []string) string {
	const most = 8
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprint(len(items)-most, " more"))
	}
	return words.List(items)
}
