package slurm

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func killedIn(t *testing.T, files map[string]string) []string {
	t.Helper()
	dir := t.TempDir()
	submission := filepath.Join(dir, "slurm", "first")
	if err := os.MkdirAll(submission, 0o777); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(submission, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return Killed(dir)
}

func TestKilledTasksAreNamedFromTheirLogs(t *testing.T) {
	const (
		start     = "starting task 17_1 on n1\n"
		cancelled = "slurmstepd-n1: error: *** JOB 18 ON n1 CANCELLED AT 2026-01-02T03:04:05"
	)
	got := killedIn(t, map[string]string{
		"task-1.log": start + cancelled + " DUE TO TIME LIMIT ***\n",
		"task-2.log": start + "[2026-01-02T03:04:05.678] error: *** JOB 19 ON n1 CANCELLED AT 2026-01-02T03:04:05 DUE TO TIME LIMIT ***\n",
		"task-3.log": start + "slurmstepd: error: Detected 1 oom-kill event(s) in StepId=20.batch.\n" + cancelled + " ***\n",
		"task-4.log": start + cancelled + " DUE TO JOB REQUEUE ***\n" + start,
		"task-5.log": start + "warning: the memory limit comes to 4 GiB\n",
		"task-6.log": cancelled + " ***\n",
	})
	want := []string{
		"Slurm killed task 3 of job 17 (slurm/first): out of memory; ask for more with --sbatch=--mem=SIZE",
		"Slurm killed tasks 1-2 of job 17 (slurm/first): out of time; ask for more with --sbatch=--time=TIME",
		"Slurm killed task 6 of job 17 (slurm/first): cancelled",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestStatesInFormat1AreRead(t *testing.T) {
	got := killedIn(t, map[string]string{"states.txt": `puzzlebench task states, format 1
17_1|COMPLETED
17_2|FAILED
17_3|NODE_FAIL
17_[4-6,9%2]|CANCELLED by 1000
17_[1-7,9]|SUBMITTED
`})
	want := []string{
		"Slurm killed task 3 of job 17 (slurm/first): the node failed",
		"Slurm killed tasks 4-6,9 of job 17 (slurm/first): cancelled",
		"Slurm killed task 7 of job 17 (slurm/first): cancelled before starting, or the log could not be written",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestStatesInAnotherFormatAreNotPassedOverInSilence(t *testing.T) {
	got := killedIn(t, map[string]string{"states.txt": "puzzlebench task states, format 2\n17_3|TIMEOUT\n"})
	if len(got) != 1 || !strings.Contains(got[0], "newer format") {
		t.Errorf("the warnings are %q", got)
	}
}
