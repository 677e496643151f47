package cli

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"
	"unicode/utf8"

	"github.com/spf13/pflag"
)

// helpWidth is the number of columns that help and list keep within.
const helpWidth = 80

func writeHelp(w io.Writer) {
	fmt.Fprint(w, "puzzlebench compares state-space searches on puzzles.\n\nUsage: puzzlebench COMMAND [arguments]\n\nCommands:\n")
	var examples []string
	for _, c := range commands() {
		if c.summary != "" {
			writeItem(w, "  "+c.name, 13, c.summary)
			examples = append(examples, c.examples[0])
		}
	}
	writeExamples(w, examples)
	fmt.Fprint(w, `
Exit status: 0 yes, 1 no, 2 bad input or a failure, 3 undecided.
"puzzlebench COMMAND --help" gives a command's flags and more examples.
"puzzlebench --version" gives the version.
`)
}

func (c command) usage() string {
	return strings.Join(strings.Fields("puzzlebench "+c.name+" "+c.operands+" [flags]"), " ")
}

func (c command) writeHelp(w io.Writer, flags *pflag.FlagSet) {
	fmt.Fprintf(w, "%s: %s\n\nUsage: %s\n", c.name, c.summary, c.usage())
	if c.details != "" {
		fmt.Fprintf(w, "\n%s\n", c.details)
	}
	if flags.HasAvailableFlags() {
		fmt.Fprint(w, "\nFlags:\n")
		flags.VisitAll(func(f *pflag.Flag) { writeFlag(w, f) })
	}
	writeExamples(w, c.examples)
}

// writeFlag stands in for pflag's own layout, in which one long flag leaves
// little room for the text of all the others.
func writeFlag(w io.Writer, f *pflag.Flag) {
	if f.Hidden {
		return
	}
	value, usage := pflag.UnquoteUsage(f)
	if f.Value.Type() == "string" && f.DefValue != "" {
		usage += " (default " + f.DefValue + ")"
	}
	writeItem(w, strings.TrimRight("      --"+f.Name+" "+value, " "), 29, usage)
}

// writeExamples continues a long example as a shell does, and keeps each flag
// on one line with its value.
func writeExamples(w io.Writer, examples []string) {
	fmt.Fprint(w, "\nExamples:\n")
	for _, example := range examples {
		parts := strings.Split(strings.ReplaceAll("puzzlebench "+example, " --", "\n--"), "\n")
		lines := wrap(parts, helpWidth-len(`      \`))
		fmt.Fprintln(w, " ", strings.Join(lines, " \\\n    "))
	}
}

// writeItem writes a label, and beside it a text that is wrapped and indented.
// A label that reaches the indent gets a line of its own.
func writeItem(w io.Writer, label string, indent int, text string) {
	if utf8.RuneCountInString(label) >= indent {
		fmt.Fprintln(w, label)
		label = ""
	}
	for _, line := range wrap(strings.Fields(text), helpWidth-indent) {
		fmt.Fprintf(w, "%-*s%s\n", indent, label, line)
		label = ""
	}
}

// wrap joins words into lines of at most width characters, and breaks no word.
// It returns at least one line.
func wrap(words []string, width int) []string {
	var lines []string
	line := ""
	for _, word := range words {
		switch {
		case line == "":
			line = word
		case utf8.RuneCountInString(line+" "+word) <= width:
			line += " " + word
		default:
			lines = append(lines, line)
			line = word
		}
	}
	return append(lines, line)
}

func version() string {
	v := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		v = info.Main.Version
	}
	return v + " " + runtime.Version()
}
