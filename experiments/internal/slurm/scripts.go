package slurm

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/shell"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// copyProgram copies the running program into dir, and returns the copy's path.
// The original may be rebuilt while the tasks wait, and go run removes it.
func copyProgram(dir string) (path string, err error) {
	self, err := identity.Executable()
	if err != nil {
		return "", err
	}
	original, err := os.Open(self)
	if err != nil {
		return "", fmt.Errorf("cannot copy this program for the tasks: %w", err)
	}
	defer original.Close()
	// The report names the program in the command that repeats the experiment.
	path = filepath.Join(dir, "bin", filepath.Base(os.Args[0]))
	err = atomicfile.Write(path, func(w io.Writer) error {
		_, err := io.Copy(w, original)
		return err
	})
	if err != nil {
		return "", err
	}
	if err := os.Chmod(path, 0o755); err != nil {
		return "", err
	}
	if _, err := exec.LookPath(path); err != nil {
		return "", fmt.Errorf("the tasks run a copy of this program, and %s cannot be executed; choose a folder on another file system with --out", path)
	}
	return path, nil
}

// taskScript makes one of so many shards of the experiment in s.Dir, into dir.
func (s *Submission) taskScript(dir string, shards int, opt Options) string {
	command := []string{s.program, "run", s.Dir, "--out", dir, "--no-report", "--jobs", strconv.Itoa(opt.Jobs)}
	command = append(command, "--submitted", time.Now().UTC().Format(time.RFC3339Nano))
	if opt.Cache != "" {
		command = append(command, "--cache", opt.Cache)
	}
	if opt.Retry {
		command = append(command, "--retry")
	}
	return fmt.Sprintf(`#!/bin/sh
echo "%s${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID on $SLURMD_NODENAME"
exec %s --shard "$SLURM_ARRAY_TASK_ID/%d"
`, startMark, shell.Join(command...), shards)
}

// reportScript first saves how each task ended. squeue forgets that within
// minutes, and sacct knows it only on a cluster that keeps accounts.
func (s *Submission) reportScript(dir string, tasks []int) string {
	submitted := ""
	if s.Logs == s.Dir { // or a task without a log there says nothing
		submitted = fmt.Sprintf("%s_[%s]|%s", s.ArrayJob, formatRanges(tasks), submittedState)
	}
	return fmt.Sprintf(`#!/bin/sh
states=%s
{
	echo %s
	squeue --noheader --array --states=all --jobs=%s --format='%%i|%%T'
	sacct --noheader --parsable2 --allocations --jobs=%[3]s --format=JobID,State
	echo %s
} >"$states.tmp" 2>/dev/null
mv "$states.tmp" "$states"
exec %s
`, shell.Join(filepath.Join(s.Dir, statesName)), shell.Join(statesHeader), s.ArrayJob, shell.Join(submitted), shell.Join(s.program, "report", dir))
}
