package project

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A fence is a fenced block of a page. Its language says what the tests do with it:
//
//   - sh: commands, which must succeed, unless the line before the block has a
//     word for each: <!-- test: 0 3 slow needs -->.
//   - text: the output of the sh block before it.
//   - any other, or plain for none: nothing, unless the line before the block is
//     <!-- file: NAME -->, which writes it to that file for the later commands.
type fence struct {
	line           int
	language, body string
	file           string
	steps          []step
	shown          *fence // the text block that has the output of these steps
}

// A step is a command of a page, and the exit status that it must give. In place
// of a status, "slow" and "needs" say that it takes long, or needs a file or a
// program that the test does not have.
type step struct{ line, want string }

var (
	fencedBlock = regexp.MustCompile("(?ms)^(?:<!-- (test|file): ([^\n]*) -->\n)?```([^\n]*)\n(.*?)^```$")
	strayMarkup = regexp.MustCompile("(?m)^[ \t>]*(```|~~~|<!-- *(test|file):).*")
	direction   = regexp.MustCompile(`^(\d|slow|needs)$`)
	remark      = regexp.MustCompile(`# (slow|needs|exit)\b`)
)

// parseFences returns a page's blocks in order, with each text block inside its sh block.
func parseFences(page string) ([]fence, error) {
	if stray := strayMarkup.FindString(fencedBlock.ReplaceAllString(page, "")); stray != "" {
		return nil, fmt.Errorf("%q is of no block; start a fence in the first column, right below its comment", stray)
	}
	var all []fence
	for _, at := range fencedBlock.FindAllStringSubmatchIndex(page, -1) {
		m := fencedBlock.FindStringSubmatch(page[at[0]:at[1]])
		comment, argument := m[1], m[2]
		f := fence{line: 1 + strings.Count(page[:at[0]], "\n"), language: m[3], body: m[4]}
		var err error
		switch {
		case f.language == "":
			return nil, fmt.Errorf("line %d: name the block's language: text for output, plain for a drawing", f.line)
		case comment == "file":
			f.file = argument
		case f.language == "sh":
			if f.steps, err = parseSteps(f.body, argument); err != nil {
				return nil, fmt.Errorf("line %d: %w", f.line, err)
			}
		case f.language == "text":
			last := len(all) - 1
			if last < 0 || all[last].steps == nil || all[last].shown != nil {
				return nil, fmt.Errorf("line %d: a text block is output, and must follow an sh block", f.line)
			}
			all[last].shown = &f
			continue
		}
		all = append(all, f)
	}
	return all, nil
}

func parseSteps(script, directions string) ([]step, error) {
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(script, "\\\n", "")), "\n")
	wants := strings.Fields(directions)
	if len(wants) == 0 {
		wants = slices.Repeat([]string{"0"}, len(lines))
	}
	if len(wants) != len(lines) {
		return nil, fmt.Errorf("the directions %q are for a block of %d commands", directions, len(lines))
	}
	var steps []step
	for i, line := range lines {
		if !direction.MatchString(wants[i]) || remark.MatchString(line) {
			return nil, fmt.Errorf("%s: want a status, slow or needs, in a comment <!-- test: … --> before the block", line)
		}
		steps = append(steps, step{strings.TrimSpace(line), wants[i]})
	}
	return steps, nil
}

func fences(t *testing.T, page string) []fence {
	t.Helper()
	all, err := parseFences(read(t, page))
	if err != nil {
		t.Fatalf("%s: %v", filepath.Base(page), err)
	}
	return all
}

// varying is what differs between two runs or two machines, and what stands for
// it in a comparison. The width of a column follows that of the times in it.
var varying = []struct {
	pattern *regexp.Regexp
	mask    string
}{
	{regexp.MustCompile(`(?m)^warning: the machine was busy.*\n(  .*\n)*`), ""},
	{regexp.MustCompile(`\b(\d+[hm])*\d[\d,.]* ?(ns|µs|ms|s|min)\b`), "TIME"},
	{regexp.MustCompile(`\b\d[\d,.]* ?([KMGT]i)?B\b`), "MEMORY"},
	{regexp.MustCompile(`("\w*(seconds|bytes)": ?)[\d.e+-]+`), "${1}0"},
	{regexp.MustCompile(`(\S) +`), "$1 "},
	{regexp.MustCompile(`---+`), "---"},
	{regexp.MustCompile(`(?m) +$`), ""},
}

func steadyLines(output string) []string {
	for _, v := range varying {
		output = v.pattern.ReplaceAllString(output, v.mask)
	}
	return strings.Split(strings.Trim(output, "\n"), "\n")
}

// compareOutput names the first line at which shown departs from printed. A line
// that is only … stands for any lines, and … in a line for any part of that line.
func compareOutput(shown, printed string) error {
	text := strings.Join(steadyLines(printed), "\n") + "\n"
	pattern := `\A`
	for _, line := range steadyLines(shown) {
		if strings.TrimSpace(line) == "…" {
			pattern += `(.*\n)*`
			continue
		}
		pattern += strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*") + `\n`
		if !regexp.MustCompile(pattern).MatchString(text) {
			return fmt.Errorf("the line %q is not printed there", line)
		}
	}
	if !regexp.MustCompile(pattern + `\z`).MatchString(text) {
		return fmt.Errorf("more is printed after the last line; end the block with %q", "…")
	}
	return nil
}

func TestEveryBlockInTheDocsSaysWhatItIs(t *testing.T) {
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) { fences(t, page) })
	}
}

func TestBlocksThatWouldEscapeTheTestsAreRefused(t *testing.T) {
	const commands, output = "```sh\npuzzlebench list\n```\n", "```text\nbfs\n```\n"
	if all, err := parseFences(commands + "It prints:\n" + output); err != nil || all[0].shown.body != "bfs\n" {
		t.Fatalf("commands and their output give %v, %v", all, err)
	}
	for name, page := range map[string]string{
		"no language":         commands + "```\nbfs\n```\n",
		"no commands":         output,
		"two outputs":         commands + output + output,
		"output of Go":        commands + "```go\nf()\n```\n" + output,
		"indented":            commands + "  ```text\n  bfs\n  ```\n",
		"not closed":          commands + "```text\nbfs\n",
		"comment set apart":   "<!-- test: 1 -->\n\n" + commands,
		"too many directions": "<!-- test: 0 1 -->\n" + commands,
	} {
		if _, err := parseFences(page); err == nil {
			t.Errorf("%s: the page is accepted", name)
		}
	}
}

func TestShownOutputMayDifferOnlyInWhatVaries(t *testing.T) {
	const printed = "  W_B\n\nexpanded   1,042\ntime     2.96 µs\ntables  2.50 KiB\n"
	for _, c := range []struct {
		shown, printed string
		same           bool
	}{
		{printed, printed, true},
		{"  W_B\n\nexpanded 1,042\ntime 1m3.5s\ntables 12 B\n", printed, true},
		{"…\nexpanded 1,042\n…\n", printed, true},
		{"  W_B\n…\n\nexpanded …\n…\n", printed, true},
		{`{"cost":3,"seconds":0.1}`, `{"cost":3,"seconds":2e-05}`, true},
		{`{"cost":4,"seconds":0.1}`, `{"cost":3,"seconds":0.1}`, false},
		{"…\nexpanded 1,043\n…\n", printed, false},
		{"…\nexpanded 1,04\n…\n", printed, false},
		{"…\ntime 1 s\nexpanded 1,042\n…\n", printed, false},
		{"…\ntime 3 KiB\n…\n", printed, false},
		{"…\nexpanded … KiB\n", printed, false},
		{"…\nexpanded 1,042\n", printed, false},
		{"expanded 1,042\n…\n", printed, false},
		{"W_B\n…\n", printed, false},
		{"  W.B\n…\n", printed, false},
		{"3 states", "4 states", false},
		{"solved", "", false},
	} {
		if err := compareOutput(c.shown, c.printed); (err == nil) != c.same {
			t.Errorf("%q for %q: got %v, want a match to be %v", c.shown, c.printed, err, c.same)
		}
	}
}
