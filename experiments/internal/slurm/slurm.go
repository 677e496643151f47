// Package slurm submits an experiment as one job array, with its report
// chained after it. A task is an ordinary run of one shard.
package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/experiments/internal/shell"
	"github.com/puzzlebench/puzzlebench/experiments/internal/whole"
)

// MaxTasks is the largest array that Slurm takes by default.
const MaxTasks = 1000

// Options say how an experiment is submitted.
type Options struct {
	// Tasks is the most tasks that the runs are packed into.
	Tasks int
	// Sbatch holds more options for sbatch, which override ours.
	Sbatch []string
	// Jobs and Retry are passed to each task. NoReport chains no report.
	Jobs            int
	Retry, NoReport bool
}

// A Submission is what was given to Slurm. With nothing missing, it is empty.
type Submission struct {
	Runs, Tasks int
	// ArrayJob and ReportJob are job ids.
	ArrayJob, ReportJob string
	// Dir holds the scripts and the logs.
	Dir string
}

// Available returns an error unless jobs can be submitted from this machine.
func Available() error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return errors.New("--slurm needs sbatch, which is not on the PATH; run this on the cluster's login node, or use --shard I/N with another scheduler")
	}
	return nil
}

// Submit submits the shards that have runs missing from the folder dir, which
// w writes to. If the array was submitted, its id comes back even with an error.
func Submit(ctx context.Context, plan *experiment.Plan, w *folder.Writer, dir string, opt Options) (s Submission, err error) {
	shards := plan.Shards(min(opt.Tasks, len(plan.Cells)))
	var tasks []int
	for i := range shards {
		if missing := len(w.Missing(&shards[i])); missing > 0 {
			tasks, s.Runs = append(tasks, i+1), s.Runs+missing
		}
	}
	if s.Tasks = len(tasks); s.Tasks == 0 {
		return s, nil
	}
	program, err := os.Executable()
	if err != nil {
		return s, err
	}
	// A script runs from a copy in Slurm's spool, so its paths are absolute.
	if dir, err = filepath.Abs(dir); err != nil {
		return s, err
	}
	// The tasks read a copy of the experiment: the folder's own may grow while
	// they wait, which would deal the cells out differently.
	s.Dir = filepath.Join(dir, "slurm", time.Now().UTC().Format("20060102-150405.000000"))
	if err := folder.WriteExperiment(s.Dir, plan.Experiment); err != nil {
		return s, err
	}

	task := []string{program, "run", s.Dir, "--out", dir, "--no-report", "--jobs", strconv.Itoa(opt.Jobs)}
	if opt.Retry {
		task = append(task, "--retry")
	}
	threads := 1
	for _, c := range plan.Cells {
		threads = max(threads, c.Algorithm.Threads)
	}
	s.ArrayJob, err = s.sbatch(ctx, "task.sh",
		fmt.Sprintf(`%s --shard "$SLURM_ARRAY_TASK_ID/%d"`, shell.Join(task...), len(shards)),
		[]string{"--job-name=puzzlebench-" + plan.Name, "--output=task-%a.log", "--cpus-per-task=" + strconv.Itoa(threads*opt.Jobs)},
		opt.Sbatch, "--array="+ranges(tasks))
	if err != nil || opt.NoReport {
		return s, err
	}
	// With afterok, one failed task would cancel the report.
	s.ReportJob, err = s.sbatch(ctx, "report.sh", shell.Join(program, "report", dir),
		[]string{"--job-name=puzzlebench-report", "--output=report.log"},
		opt.Sbatch, "--dependency=afterany:"+s.ArrayJob)
	if err != nil {
		err = fmt.Errorf("job %s was submitted, but not its report; when it ends, run puzzlebench report: %w", s.ArrayJob, err)
	}
	return s, err
}

// sbatch submits a script of one command. The user's options override the
// defaults, but not the last one.
func (s *Submission) sbatch(ctx context.Context, name, command string, defaults, users []string, last string) (job string, err error) {
	script := filepath.Join(s.Dir, name)
	if err := whole.WriteFile(script, []byte("#!/bin/sh\nexec "+command+"\n")); err != nil {
		return "", err
	}
	args := append(append([]string{"--parsable", "--chdir=" + s.Dir}, defaults...), users...)
	cmd := exec.CommandContext(ctx, "sbatch", append(args, last, script)...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("sbatch refused the job (%w): %s; pass what the cluster needs as --sbatch=--partition=NAME", err, strings.Join(strings.Fields(stderr.String()), " "))
	}
	// A site's wrapper may print a notice first, and the id may end in ";cluster".
	text := strings.TrimSpace(string(out))
	job, _, _ = strings.Cut(text[strings.LastIndex(text, "\n")+1:], ";")
	if _, err := strconv.ParseUint(job, 10, 64); err != nil {
		return "", fmt.Errorf("sbatch printed %.80q and no job id; see squeue for whether it took the job", text)
	}
	return job, nil
}

// ranges writes ascending numbers as sbatch reads them: 1-3,7.
func ranges(numbers []int) string {
	var parts []string
	for first := 0; first < len(numbers); {
		last := first
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		part := strconv.Itoa(numbers[first])
		if last > first {
			part += "-" + strconv.Itoa(numbers[last])
		}
		parts, first = append(parts, part), last+1
	}
	return strings.Join(parts, ",")
}
