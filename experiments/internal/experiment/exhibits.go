package experiment

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	figureKey = "figure"
	tableKey  = "table"
	labelsKey = "labels"

	// maxExhibits bounds the figures, and the tables, of one experiment.
	maxExhibits    = 200
	maxLabels      = 1000
	maxLabelLength = 80
)

// Exhibits are what an experiment has its report show. They change no run.
type Exhibits struct {
	// Baseline names the search that the macros and the summary set the others against.
	Baseline string   `json:"baseline,omitempty"`
	Labels   []Label  `json:"labels,omitempty"`
	Figures  []Figure `json:"figures,omitempty"`
	Tables   []Table  `json:"tables,omitempty"`

	baselineAt place
}

// A Label is the text to show for a search or a setting, as in a bench.Query.
type Label struct {
	Of   string `json:"of"`
	Text string `json:"text"`
	at   place
}

// An Exhibit is what a figure and a table have in common.
type Exhibit struct {
	// Name is that of its files, without their extensions.
	Name string `json:"name"`
	// Puzzles, Algorithms and Where are the filters of a bench.Query.
	Puzzles    []string `json:"puzzles,omitempty"`
	Algorithms []string `json:"algorithms,omitempty"`
	Where      []string `json:"where,omitempty"`
	// PoolOrders is nil to follow the report.
	PoolOrders *bool `json:"pool_orders,omitempty"`
	at         place
}

// A Figure has the arguments of the plot command.
type Figure struct {
	Exhibit
	Kind     string `json:"kind"`
	Metric   string `json:"metric,omitempty"`
	X        string `json:"x,omitempty"`
	Width    string `json:"width,omitempty"`
	Unsolved string `json:"unsolved,omitempty"`
	Along    string `json:"along,omitempty"`
}

// A Table has the arguments of the table command.
type Table struct {
	Exhibit
	Rows      []string `json:"rows,omitempty"`
	Columns   []string `json:"columns,omitempty"`
	Metrics   []string `json:"metrics,omitempty"`
	Mean      string   `json:"mean,omitempty"`
	Compare   []string `json:"compare,omitempty"`
	Thousands bool     `json:"thousands,omitempty"`
	Unsolved  string   `json:"unsolved,omitempty"`
	Baseline  string   `json:"baseline,omitempty"`
	Spread    bool     `json:"spread,omitempty"`
}

// Empty reports whether nothing is declared.
func (x Exhibits) Empty() bool {
	return x.Baseline == "" && len(x.Labels)+len(x.Figures)+len(x.Tables) == 0
}

// LabelTexts returns the labels as a bench.Query takes them.
func (x Exhibits) LabelTexts() map[string]string {
	texts := map[string]string{}
	for _, label := range x.Labels {
		texts[label.Of] = label.Text
	}
	return texts
}

// BaselineMistake says where the baseline was named, and what is wrong with it.
func (x Exhibits) BaselineMistake(err error) error { return x.baselineAt.wrap(err) }

func (x *Exhibits) setBaseline(v value) error {
	err := scalar(&x.Baseline, parseText)(v)
	x.Baseline, x.baselineAt = strings.TrimSpace(x.Baseline), v.at
	if err != nil || x.Baseline == "" {
		return errors.New(`want one search in quotes, such as "astar" or "astar:weight=2"`)
	}
	return nil
}

// Mistake says where the label was written, and what is wrong with it.
func (l Label) Mistake(err error) error { return l.at.wrap(fmt.Errorf("label: %w", err)) }

// Mistake says where the figure was declared, and what is wrong with it.
func (f Figure) Mistake(err error) error { return f.mistake(figureKey, err) }

// Mistake says where the table was declared, and what is wrong with it.
func (t Table) Mistake(err error) error { return t.mistake(tableKey, err) }

func (e Exhibit) mistake(what string, err error) error {
	return e.at.wrap(fmt.Errorf("%s %.70q: %w", what, e.Name, err))
}

// exhibitName is what any file system, \includegraphics and a link accept.
var exhibitName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$`)

// CheckNames returns an error unless each exhibit has a file of its own, inside
// the report's folder. Some systems take names in any letter case for the same.
func (x Exhibits) CheckNames() error {
	taken := map[[2]string]bool{}
	check := func(what string, e Exhibit) error {
		file := [2]string{what, strings.ToLower(e.Name)}
		switch {
		case e.Name == "":
			return e.at.wrap(fmt.Errorf(`the %s has no name; add a line such as name = "main"`, what))
		case !exhibitName.MatchString(e.Name):
			return e.mistake(what, errors.New("a name has up to 60 letters, digits, - or _, and no folder or extension"))
		case taken[file]:
			return e.mistake(what, fmt.Errorf("another %s has that name; choose another", what))
		}
		taken[file] = true
		return nil
	}
	for _, f := range x.Figures {
		if err := check(figureKey, f.Exhibit); err != nil {
			return err
		}
	}
	for _, t := range x.Tables {
		if err := check(tableKey, t.Exhibit); err != nil {
			return err
		}
	}
	return nil
}

// begin adds the figure or the table that a header announces.
func (x *Exhibits) begin(what string, at place) error {
	if what == figureKey {
		x.Figures = append(x.Figures, Figure{Exhibit: Exhibit{at: at}})
	} else {
		x.Tables = append(x.Tables, Table{Exhibit: Exhibit{at: at}})
	}
	if max(len(x.Figures), len(x.Tables)) > maxExhibits {
		return fmt.Errorf("an experiment may declare up to %d %ss", maxExhibits, what)
	}
	return nil
}

// lastKeys returns the keys of the figure or the table that was begun last, or nil.
func (x *Exhibits) lastKeys(what string) keys {
	switch {
	case what == figureKey && len(x.Figures) > 0:
		return x.Figures[len(x.Figures)-1].keys()
	case what == tableKey && len(x.Tables) > 0:
		return x.Tables[len(x.Tables)-1].keys()
	}
	return nil
}

func (e *Exhibit) keysWith(own keys) keys {
	maps.Copy(own, keys{
		"name":       scalar(&e.Name, parseText),
		"puzzles":    texts(&e.Puzzles),
		"algorithms": texts(&e.Algorithms),
		"where":      texts(&e.Where),
		"pool_orders": scalar(&e.PoolOrders, func(text string) (*bool, error) {
			pool, err := parseBool(text)
			return &pool, err
		}),
	})
	return own
}

func (f *Figure) keys() keys {
	return f.keysWith(keys{
		"kind": scalar(&f.Kind, parseWord), "metric": scalar(&f.Metric, parseWord), "x": scalar(&f.X, parseWord),
		"width": scalar(&f.Width, parseWord), "unsolved": scalar(&f.Unsolved, parseWord),
		"along": scalar(&f.Along, parseWord),
	})
}

func (t *Table) keys() keys {
	return t.keysWith(keys{
		"rows": words(&t.Rows), "columns": words(&t.Columns), "metric": words(&t.Metrics), "compare": words(&t.Compare),
		"mean": scalar(&t.Mean, parseWord), "thousands": scalar(&t.Thousands, parseBool),
		"unsolved": scalar(&t.Unsolved, parseWord), "baseline": scalar(&t.Baseline, parseText),
		"spread": scalar(&t.Spread, parseBool),
	})
}

func parseWord(text string) (string, error) { return strings.ToLower(strings.TrimSpace(text)), nil }

// words takes a list whose items may also be joined by commas, as after a flag.
func words(into *[]string) func(value) error {
	return func(v value) error {
		var items []string
		if err := texts(&items)(v); err != nil {
			return err
		}
		for item := range strings.SplitSeq(strings.Join(items, ","), ",") {
			word, _ := parseWord(item) // which accepts any
			*into = append(*into, word)
		}
		return nil
	}
}

// addLabel keeps the letter case of a setting's value, which may count.
func (x *Exhibits) addLabel(of string, v value) error {
	if len(x.Labels) == maxLabels {
		return fmt.Errorf("an experiment may have up to %d labels", maxLabels)
	}
	name, setting, isSetting := strings.Cut(of, "=")
	label := Label{Of: strings.ToLower(name), at: v.at}
	if isSetting {
		label.Of += "=" + setting
	}
	if err := scalar(&label.Text, parseLabel)(v); err != nil {
		return fmt.Errorf("the label of %.60s: %w", of, err)
	}
	sameText := func(other Label) bool { return other.Text == label.Text && other.Key() == label.Key() }
	if i := slices.IndexFunc(x.Labels, sameText); i >= 0 {
		return fmt.Errorf("%.60s has the label %q too, so nobody could tell the two apart; change one", x.Labels[i].Of, label.Text)
	}
	x.Labels = append(x.Labels, label)
	return nil
}

// Key returns the key of the setting that the label is of, or "" if it is of a search.
func (l Label) Key() string {
	key, _, isSetting := strings.Cut(l.Of, "=")
	if !isSetting || strings.Contains(key, ":") {
		return ""
	}
	return key
}

func parseLabel(text string) (string, error) {
	if strings.TrimSpace(text) == "" || utf8.RuneCountInString(text) > maxLabelLength || strings.ContainsFunc(text, unicode.IsControl) {
		return "", fmt.Errorf("want one line of 1 to %d characters", maxLabelLength)
	}
	return text, nil
}
