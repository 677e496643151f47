package report

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
)

func TestAPaperThatIncludesEverythingCompiles(t *testing.T) {
	for _, program := range []string{"pdflatex", "kpsewhich", "pdffonts", "pdftotext"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	if exec.Command("kpsewhich", "booktabs.sty").Run() != nil {
		t.Skip("LaTeX's booktabs is not installed")
	}
	dir := t.TempDir()
	run := func(program string, args ...string) (string, error) {
		cmd := exec.Command(program, args...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	compile := func(body string) (string, error) {
		source := `\documentclass{article}\usepackage{booktabs,graphicx}\usepackage[paperwidth=14in]{geometry}` +
			`\input{macros}\begin{document}` + body + `\end{document}`
		if err := os.WriteFile(filepath.Join(dir, "paper.tex"), []byte(source), 0o666); err != nil {
			t.Fatal(err)
		}
		return run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
	}
	records := slices.Concat(
		runs("peg", "bfs:sym", 20, 3000), runs("peg", hostile, 10, timeout), runs("peg", "Moré", 30, 40), runs("peg", "[$\\^~\"|`中", 1, 1),
	)
	for i := range records {
		records[i].Busy = records[i].Search == hostile
	}
	write(t, source.Source{Name: "my_study", Records: records}, dir, nil)

	body := `Quoted: \pb{my_study/peg:1/bfs:sym/time} \pb{my_study/peg:1/bfs:sym/time-margin} ` +
		`\pb{my_study/peg:2/bfs:sym/expanded} \pb{my_study/peg/(3C)b(3E)(26)_(25)(23)(7B)x(7D)/solved}.` + "\n\n" + `Said: \pb{my_study/caveat}` + "\n\n"
	for pattern, command := range map[string]string{"tables/*.tex": `\input`, "figures/*": `\includegraphics`} {
		files, _ := filepath.Glob(filepath.Join(dir, pattern))
		if len(files) < 4 {
			t.Fatalf("%s matches only %q", pattern, files)
		}
		for _, file := range files {
			body += command + "{" + filepath.Dir(pattern) + "/" + filepath.Base(file) + "}\n\n"
		}
	}
	if log, err := compile(body); err != nil || strings.Contains(log, "Missing character") {
		t.Fatalf("pdflatex: %v\n%s", err, log)
	}

	fonts, err := run("pdffonts", "paper.pdf")
	if err != nil {
		t.Fatal(err)
	}
	for _, font := range strings.Split(strings.TrimSpace(fonts), "\n")[2:] {
		fields := strings.Fields(font)
		if embedded := fields[len(fields)-5]; embedded != "yes" || strings.Contains(font, "Type 3") || strings.Contains(font, "Identity-H") {
			t.Errorf("a publisher would refuse the font %s", font)
		}
	}
	text, err := run("pdftotext", "-layout", "paper.pdf", "-")
	if err != nil {
		t.Fatal(err)
	}
	// The default encoding draws _ as a rule and é as two glyphs, and µ is Greek.
	text = strings.NewReplacer("μ", "µ", "e\u0301", "é", " ", "", "_", "").Replace(text)
	wantAll(t, text, "Quoted:20.0µs±10%3,0001.", "<b>&%#{x}", "Moré", "Said:Caution:themachinewasbusy")

	if log, err := compile(`\pb{my_study/gone}`); err == nil || !strings.Contains(log, "No result has the key") {
		t.Errorf("an unknown key did not stop the build:\n%s", log)
	}
}
