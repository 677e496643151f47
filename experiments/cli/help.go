package cli

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/pflag"
)

func writeHelp(w io.Writer) {
	fmt.Fprint(w, "puzzlebench compares state-space searches on puzzles.\n\nUsage: puzzlebench COMMAND [arguments]\n\nCommands:\n")
	var examples []string
	for _, c := range commands() {
		if c.summary != "" {
			fmt.Fprintf(w, "  %-10s %s\n", c.name, c.summary)
			examples = append(examples, c.examples[0])
		}
	}
	writeExamples(w, examples)
	fmt.Fprint(w, `
Exit status: 0 yes, 1 no, 2 bad input or a failure, 3 undecided.
"puzzlebench COMMAND --help" gives a command's flags, and --version the version.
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
		fmt.Fprintf(w, "\nFlags:\n%s", flags.FlagUsagesWrapped(100))
	}
	writeExamples(w, c.examples)
}

func writeExamples(w io.Writer, examples []string) {
	fmt.Fprint(w, "\nExamples:\n")
	for _, example := range examples {
		fmt.Fprintln(w, "  puzzlebench", example)
	}
}

func version() string {
	v := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		v = info.Main.Version
	}
	return v + " " + runtime.Version()
}
