package report

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

func TestTheMacrosOfThousandsOfInstancesLoad(t *testing.T) {
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	t.Parallel()
	const instances = 8400
	searches := []string{"bfs", "astar:sym,weight=2", hostile}
	nodes := func(instance, search int) int64 { return int64(1000*instance + search) }
	records := runs("peg", "rare", timeout)
	for i := range instances {
		for s, search := range searches {
			r := runs("peg", search, nodes(i, s))[2]
			r.Size, r.Instance = i+1, fmt.Sprintf("peg:%d,vacancy=a1,finish=a1,seed=123456789", i+1)
			records = append(records, r)
		}
	}
	all := lineUp(t, records)
	text, warnings := macros("my_study", all, all, new(exhibits))
	if warnings != nil {
		t.Error(warnings)
	}

	// A file of few results, as any release writes it, may be read before or after.
	small := lineUp(t, runs("peg", "bfs", 7))
	source := `\documentclass{article}` + macroText(small, small) + string(text) + macroText(small, small) + `\begin{document}`
	want := map[string]string{"e/peg:1/bfs/expanded": "7", "my_study/instances": "8,401", "my_study/peg:1/rare/outcome": "time-limit"}
	for i := 0; i < instances; i += 227 {
		for s, search := range searches {
			key := fmt.Sprintf("my_study/peg:%d,vacancy=a1,finish=a1,seed=123456789/%s/", i+1, macroKey(search))
			want[key+"outcome"], want[key+"generated"] = "solved", number.Whole(3*nodes(i, s))
		}
	}
	for key := range want {
		source += fmt.Sprintf("\\typeout{%s is \\pb{%[1]s}.}\n", key)
	}
	absent := []string{"peg:1/rare/expanded", "peg:1/rare/memory", "peg:1/bfs/outcome", "peg:2/rare/outcome", "peg:1/rare/outcome/", "peg:1/rare", "gone"}
	for _, key := range absent {
		source += `\pb{my_study/` + key + "}\n"
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "paper.tex"), []byte(source+`\end{document}`), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command("pdflatex", "-interaction=nonstopmode", "paper.tex")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "max_print_line=1000")
	out, _ := cmd.Output() // the absent keys make it fail
	lines := strings.Split(strings.ReplaceAll(string(out), "\r", ""), "\n")
	for key, value := range want {
		if !slices.Contains(lines, key+" is "+value+".") {
			t.Fatalf("%s is not %s:\n%.3000s", key, value, out)
		}
	}
	if errors, refusals := strings.Count(string(out), "\n! "), strings.Count(string(out), "Error: No result has the key"); errors != len(absent) || refusals != errors {
		t.Errorf("%d errors, of which %d refuse a key; want %d of each", errors, refusals, len(absent))
	}
}
