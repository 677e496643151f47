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
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/folder"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

// MaxTasks is the largest array that Slurm takes by default.
const MaxTasks = 1000

// submissionsName is the part of a result folder that has a folder for each submission.
const submissionsName = "slurm"

// Options say how an experiment is submitted.
type Options struct {
	// Tasks is the most tasks that the runs are packed into.
	Tasks int
	// Sbatch holds the user's options, which override ours.
	Sbatch SbatchOptions
	// Jobs and Retry are passed to each task. NoReport chains no report.
	Jobs            int
	Retry, NoReport bool
	// Cache is the folder of the tasks' pattern databases, or empty for their default.
	Cache string
}

// A Submission is what was given to Slurm. With nothing missing, it is empty.
type Submission struct {
	Runs, Tasks int
	// ArrayJob and ReportJob are job ids.
	ArrayJob, ReportJob string
	// Cluster is the one that took the jobs, if the user named any.
	Cluster string
	// Request is the memory and the time that were asked for on the user's behalf.
	Request []string
	// Dir holds the scripts and the copy of the program. Logs says where the logs go.
	Dir, Logs string
	// Warnings say what the cluster or the user's options keep from being done.
	Warnings []string

	program string
	cpus    int
}

func (s *Submission) warn(format string, args ...any) {
	s.Warnings = append(s.Warnings, fmt.Sprintf(format, args...))
}

// Available returns an error unless jobs can be submitted from this machine.
func Available() error {
	if _, err := exec.LookPath("sbatch"); err != nil {
		return errors.New("--slurm needs sbatch, which is not on the PATH; run this on the cluster's login node, or use --shard I/N with another scheduler")
	}
	return nil
}

// deal packs a plan into at most so many shards. It returns their number, and
// the tasks that have runs missing, with those runs.
func deal(plan *experiment.Plan, most int, missing func(*experiment.Plan) []experiment.Run) (count int, tasks []int, runs [][]experiment.Run) {
	shards := plan.Shards(min(most, len(plan.Cells)))
	for i := range shards {
		left := missing(&shards[i])
		if len(left) > 0 {
			tasks = append(tasks, i+1)
			runs = append(runs, left)
		}
	}
	return len(shards), tasks, runs
}

// Check returns the error with which Submit would refuse the options, if the
// folder held the ledger's runs. It changes nothing.
func Check(plan *experiment.Plan, ledger *folder.Ledger, opt Options) error {
	_, tasks, _ := deal(plan, opt.Tasks, ledger.Missing)
	if len(tasks) == 0 {
		return nil
	}
	_, err := new(Submission).array(tasks, opt.Sbatch)
	return err
}

// Submit submits the shards that have runs missing from the folder dir, which
// w writes to. If the array was submitted, its id comes back even with an error.
func Submit(ctx context.Context, plan *experiment.Plan, w *folder.Writer, dir string, opt Options) (s Submission, err error) {
	shards, tasks, runs := deal(plan, opt.Tasks, w.Missing)
	for _, missing := range runs {
		s.Runs += len(missing)
	}
	s.Tasks = len(tasks)
	if s.Tasks == 0 {
		return s, nil
	}
	array, err := s.array(tasks, opt.Sbatch)
	if err != nil {
		return s, err
	}
	s.cpus = opt.Jobs
	for _, c := range plan.Cells {
		s.cpus = max(s.cpus, opt.Jobs*c.Algorithm.Threads)
	}
	s.Request = s.request(ctx, demandOf(runs, plan.MinTime, opt.Jobs), opt)

	// A script runs from a copy in Slurm's spool, so its paths are absolute.
	dir, err = filepath.Abs(dir)
	if err != nil {
		return s, err
	}
	if err := s.prepare(dir, plan.Experiment, opt.Sbatch); err != nil {
		return s, errors.Join(err, os.RemoveAll(s.Dir))
	}
	if err := s.submitArray(ctx, plan.Name, s.taskScript(dir, shards, opt), array, opt); err != nil {
		return s, err
	}
	s.warnOfObstacle(ctx)
	if opt.NoReport {
		return s, nil
	}
	err = s.submitReport(ctx, s.reportScript(dir, tasks), opt.Sbatch)
	if err != nil && s.ReportJob == "" {
		err = fmt.Errorf("job %s was submitted, but not its report; when it ends, run puzzlebench report: %w", s.ArrayJob, err)
	}
	return s, err
}

// prepare makes the submission's folder. The tasks read a copy of the experiment:
// the result folder's own may grow while they wait, and be dealt out differently.
func (s *Submission) prepare(dir string, e *experiment.Experiment, users SbatchOptions) (err error) {
	s.Dir = filepath.Join(dir, submissionsName, time.Now().UTC().Format("20060102-150405.000000"))
	s.Logs = s.Dir
	if output, given := users.last("output"); given {
		s.Logs = output.value
		if !filepath.IsAbs(s.Logs) && !users.has("chdir") {
			s.Logs = filepath.Join(s.Dir, s.Logs)
		}
	}
	if err := folder.WriteExperiment(s.Dir, e); err != nil {
		return err
	}
	s.program, err = copyProgram(s.Dir)
	return err
}

// A job is one call of sbatch.
type job struct {
	name, scriptName, script, log string
	// defaults yield to the user's options, and fixed ones override them.
	defaults, fixed []string
	// withheld names the user's options that are not for this job.
	withheld []string
}

func (s *Submission) submitArray(ctx context.Context, name, script, array string, opt Options) (err error) {
	j := job{
		name: "puzzlebench-" + name, scriptName: "task.sh", script: script, log: "task-%a.log",
		defaults: append([]string{"--cpus-per-task=" + strconv.Itoa(s.cpus)}, s.Request...),
		fixed:    []string{"--array=" + array},
	}
	if !opt.NoReport {
		j.withheld = []string{"wait"} // for the report, which ends last
	}
	s.ArrayJob, err = s.sbatch(ctx, j, opt.Sbatch)
	if errors.Is(err, errRefused) && s.Request != nil {
		err = fmt.Errorf("%w, or replace the %s that the limits imply", err, strings.Join(s.Request, " and "))
	}
	if errors.Is(err, errRefused) {
		err = errors.Join(err, os.RemoveAll(filepath.Dir(s.program)))
	}
	return err
}

func (s *Submission) submitReport(ctx context.Context, script string, users SbatchOptions) (err error) {
	j := job{
		name: "puzzlebench-report", scriptName: "report.sh", script: script, log: "report.log",
		// With afterok, one failed task would cancel the report.
		fixed:    []string{"--dependency=afterany:" + s.ArrayJob},
		withheld: []string{"hold"},
	}
	if s.Cluster != "" {
		j.fixed = append(j.fixed, "--clusters="+s.Cluster) // a job's id means nothing on another
	}
	s.ReportJob, err = s.sbatch(ctx, j, users)
	return err
}

var errRefused = errors.New("sbatch refused the job")

// sbatch submits a job, and returns its id.
func (s *Submission) sbatch(ctx context.Context, j job, users SbatchOptions) (id string, err error) {
	script := filepath.Join(s.Dir, j.scriptName)
	if err := atomicfile.WriteFile(script, []byte(j.script)); err != nil {
		return "", err
	}
	if users.has("chdir") {
		j.log = filepath.Join(strings.ReplaceAll(s.Dir, "%", "%%"), j.log)
	}
	// --quiet would hide the id, and nothing else that sbatch prints is shown.
	withheld := slices.Concat(j.withheld, []string{"array", "quiet"})
	cmd := exec.CommandContext(ctx, "sbatch", slices.Concat(
		[]string{"--parsable", "--chdir=" + s.Dir},
		users.unlessGiven("job-name", j.name),
		users.unlessGiven("output", j.log),
		users.unlessGiven("open-mode", "append"), // a requeued task keeps its log
		j.defaults, users.wordsWithout(withheld...), j.fixed, []string{script},
	)...)
	cmd.Env = environWithout(withheld...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()

	// A site's wrapper may print a notice first, and the id may end in ";cluster".
	text := strings.TrimSpace(string(out))
	id, cluster, _ := strings.Cut(text[strings.LastIndex(text, "\n")+1:], ";")
	_, noID := strconv.ParseUint(id, 10, 64)
	switch {
	case noID != nil && ctx.Err() != nil:
		return "", ctx.Err()
	case noID != nil && err != nil:
		return "", fmt.Errorf("%w (%v): %s; pass what the cluster needs as --sbatch=--partition=NAME", errRefused, err, strings.Join(strings.Fields(stderr.String()), " "))
	case noID != nil:
		return "", fmt.Errorf("sbatch printed %.80q and no job id; see squeue for whether it took the job", text)
	case err != nil:
		return id, fmt.Errorf("job %s was submitted, and sbatch then ended with %w; the logs are in %s", id, err, s.Logs)
	}
	if users.has("clusters") {
		s.Cluster = cluster
	}
	return id, nil
}
