package slurm

import (
	"fmt"
	"os"
	"slices"
	"strings"
)

// A flag is one of sbatch's options that we must know of, in all its spellings.
type flag struct {
	name string
	// shortest is the least of the name that sbatch takes for it.
	shortest string
	letter   byte
	// variables give it where the command line does not.
	variables []string
	// bare says that it takes no value.
	bare bool
	// refusal, if set, says why it cannot be honoured, and what to do instead.
	refusal string
}

const submitsNothing = "sbatch would submit nothing; leave it out, and see the runs with --dry-run"

var flags = []flag{
	{name: "array", shortest: "ar", letter: 'a', variables: []string{"SBATCH_ARRAY_INX"}},
	{name: "chdir", shortest: "ch", letter: 'D'},
	{name: "clusters", shortest: "cluster", letter: 'M', variables: []string{"SBATCH_CLUSTERS", "SLURM_CLUSTERS"}},
	{name: "hold", shortest: "ho", letter: 'H', bare: true},
	{name: "job-name", shortest: "j", letter: 'J', variables: []string{"SBATCH_JOB_NAME"}},
	{name: "mem", shortest: "mem", variables: []string{"SBATCH_MEM_PER_NODE"}},
	{name: "mem-per-cpu", shortest: "mem-per-c", variables: []string{"SBATCH_MEM_PER_CPU"}},
	{name: "mem-per-gpu", shortest: "mem-per-g", variables: []string{"SBATCH_MEM_PER_GPU"}},
	{name: "cpus-per-task", shortest: "cpus-per-t", letter: 'c'},
	{name: "open-mode", shortest: "op", variables: []string{"SBATCH_OPEN_MODE"}},
	{name: "output", shortest: "ou", letter: 'o', variables: []string{"SBATCH_OUTPUT"}},
	{name: "partition", shortest: "part", letter: 'p', variables: []string{"SBATCH_PARTITION"}},
	{name: "quiet", shortest: "qu", letter: 'Q', bare: true},
	{name: "time", shortest: "time", letter: 't', variables: []string{"SBATCH_TIMELIMIT"}},
	{name: "wait", shortest: "wait", letter: 'W', variables: []string{"SBATCH_WAIT"}, bare: true},
	{name: "help", shortest: "he", letter: 'h', bare: true, refusal: submitsNothing},
	{name: "test-only", shortest: "te", bare: true, refusal: submitsNothing},
	{name: "usage", shortest: "usa", bare: true, refusal: submitsNothing},
	{name: "version", shortest: "vers", letter: 'V', bare: true, refusal: submitsNothing},
	{name: "wrap", shortest: "wr", refusal: "the tasks have a script of their own; leave it out, and prepare their environment before you submit"},
}

// bareLetters are the short options that another may follow in one word, as in -Qt5.
const bareLetters = "hHOQsvVW"

// An option is one thing that the user tells sbatch.
type option struct {
	// name is that of its flag, or empty if it is none of ours.
	name, value string
	// word is as it was written. It is empty for a variable, which sbatch reads itself.
	word string
}

// SbatchOptions are what the user tells sbatch. A later one overrides an earlier.
type SbatchOptions []option

// ParseSbatchOptions reads sbatch's environment variables, and then the words
// that are to be passed to it.
func ParseSbatchOptions(words []string) (SbatchOptions, error) {
	var options SbatchOptions
	for _, f := range flags {
		for _, variable := range f.variables {
			if value := os.Getenv(variable); value != "" {
				options = append(options, option{name: f.name, value: value})
			}
		}
	}
	for _, word := range words {
		if !strings.HasPrefix(word, "-") || strings.Trim(word, "-") == "" {
			return nil, fmt.Errorf("%.40q is not an option; give each as one word, as in --sbatch=--partition=long", word)
		}
		for _, single := range unbundle(word) {
			o, err := parseOption(single)
			if err != nil {
				return nil, err
			}
			options = append(options, o)
		}
	}
	return options, nil
}

// unbundle splits -Qt5 into -Q and -t5.
func unbundle(word string) (words []string) {
	for len(word) > 2 && strings.IndexByte(bareLetters, word[1]) >= 0 {
		words = append(words, word[:2])
		word = "-" + word[2:]
	}
	return append(words, word)
}

func parseOption(word string) (option, error) {
	value := word[2:]
	matches := func(f flag) bool { return f.letter == word[1] }
	if word[1] == '-' {
		var name string
		name, value, _ = strings.Cut(word[2:], "=")
		matches = func(f flag) bool { return strings.HasPrefix(f.name, name) && strings.HasPrefix(name, f.shortest) }
	}
	i := slices.IndexFunc(flags, matches)
	if i < 0 {
		return option{word: word}, nil
	}
	f := flags[i]
	switch {
	case f.refusal != "":
		return option{}, fmt.Errorf("--%s cannot be honoured: %s", f.name, f.refusal)
	case !f.bare && value == "":
		return option{}, fmt.Errorf("%s lacks its value; write --sbatch=--%s=VALUE", word, f.name)
	}
	return option{f.name, strings.TrimSpace(value), word}, nil
}

// last returns the option that counts, of those that have one of the names.
func (options SbatchOptions) last(names ...string) (o option, given bool) {
	for _, o := range slices.Backward(options) {
		if slices.Contains(names, o.name) {
			return o, true
		}
	}
	return option{}, false
}

func (options SbatchOptions) has(names ...string) bool {
	_, given := options.last(names...)
	return given
}

// unlessGiven returns our value of an option, which would override the user's variable.
func (options SbatchOptions) unlessGiven(name, value string) []string {
	if options.has(name) {
		return nil
	}
	return []string{"--" + name + "=" + value}
}

// wordsWithout returns the user's words, but for those of the named options.
func (options SbatchOptions) wordsWithout(names ...string) (words []string) {
	for _, o := range options {
		if o.word != "" && !slices.Contains(names, o.name) {
			words = append(words, o.word)
		}
	}
	return words
}

// environWithout returns the environment, but for the variables of the named
// options. It also lacks the memory of any job that this process is itself part
// of, which a task would take for its own.
func environWithout(names ...string) []string {
	dropped := []string{"SLURM_MEM_PER_NODE", "SLURM_MEM_PER_CPU"}
	for _, f := range flags {
		if slices.Contains(names, f.name) {
			dropped = append(dropped, f.variables...)
		}
	}
	return slices.DeleteFunc(os.Environ(), func(entry string) bool {
		variable, _, _ := strings.Cut(entry, "=")
		return slices.Contains(dropped, variable)
	})
}
