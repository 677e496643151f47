package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// blocks returns a page's fenced code in one language.
func blocks(page, language string) (code []string) {
	for _, m := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```$").FindAllStringSubmatch(page, -1) {
		code = append(code, m[1])
	}
	return code
}

func pages(t *testing.T) []string {
	docs, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil || len(docs) == 0 {
		t.Fatal("no docs: ", err)
	}
	return append(docs, filepath.Join(root, "README.md"))
}

var (
	ourCommand = regexp.MustCompile(`^(bin/)?puzzlebench |^(printf|echo) .*(\| puzzlebench |> \S+$)`)
	remark     = regexp.MustCompile(`# (slow|needs|exit (\d))`)
)

// A page's commands run in order, in an empty folder. One that ends in "# exit N"
// must give that status, and one that ends in "# slow" or "# needs" is left out.
func TestTheCommandsInTheDocsRun(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands are for a Unix shell")
	}
	t.Parallel()
	bin := t.TempDir()
	output(t, root, "go", "build", "-o", bin, "./experiments/cmd/puzzlebench")
	ran := 0
	for _, page := range pages(t) {
		dir := t.TempDir()
		for line := range strings.Lines(strings.ReplaceAll(strings.Join(blocks(read(t, page), "sh"), ""), "\\\n", "")) {
			line = strings.TrimSpace(line)
			want, note := "0", remark.FindStringSubmatch(line)
			if !ourCommand.MatchString(line) || note != nil && note[2] == "" {
				continue
			} else if note != nil {
				want = note[2]
			}
			cmd := exec.CommandContext(t.Context(), "sh", "-c", strings.ReplaceAll(line, "bin/puzzlebench", "puzzlebench"))
			cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
			out, err := cmd.CombinedOutput()
			if ran++; strconv.Itoa(cmd.ProcessState.ExitCode()) != want {
				t.Errorf("%s: %s: %v, want exit status %s\n%s", filepath.Base(page), line, err, want, out)
			}
		}
	}
	if ran < 20 {
		t.Errorf("found only %d commands in the docs", ran)
	}
}

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	for _, page := range pages(t) {
		prose := regexp.MustCompile("(?s)```.*?```").ReplaceAllString(read(t, page), "")
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[#)]`).FindAllStringSubmatch(prose, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s links to %s: %v", filepath.Base(page), link[1], err)
			}
		}
	}
}

func TestTheReadmesFirstSearchIsTheExample(t *testing.T) {
	squeeze := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	code := blocks(read(t, filepath.Join(root, "README.md")), "go")
	if len(code) == 0 || !strings.Contains(squeeze(read(t, filepath.Join(root, "algos", "example_test.go"))), squeeze(code[0])) {
		t.Error("the README's first Go code is not in algos/example_test.go")
	}
}

func TestTheExtendingPageIsAModuleThatWorks(t *testing.T) {
	t.Parallel()
	page, dir := read(t, filepath.Join(root, "docs", "extending.md")), t.TempDir()
	// Our own requirements stand in for "go mod tidy", which needs the network.
	files := map[string]string{
		"go.mod": strings.Replace(read(t, filepath.Join(root, "go.mod")), module, "example.com/knight", 1) +
			"require " + module + " v0.0.0\nreplace " + module + " => " + strconv.Quote(root) + "\n",
		"go.sum": read(t, filepath.Join(root, "go.sum")),
	}
	for _, code := range blocks(page, "go") {
		files[strings.Fields(code)[1]] = code // the first line is a comment with the file's name
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var transcript string
	for line := range strings.Lines(blocks(page, "sh")[1]) {
		transcript += output(t, dir, strings.Fields(line)...)
	}
	for _, want := range []string{
		"BenchmarkSearch/puzzle=knight/size=9/algo=eager/sym=on", "BenchmarkSearch/puzzle=peg/size=5/algo=eager/sym=off", "99/99", "report.html",
	} {
		if !strings.Contains(transcript, want) {
			t.Errorf("the output lacks %q:\n%s", want, transcript)
		}
	}
	if !strings.HasPrefix(read(t, filepath.Join(dir, "expanded.pdf")), "%PDF") {
		t.Error("expanded.pdf is no PDF")
	}
}
