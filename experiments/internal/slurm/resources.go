package slurm

import (
	"context"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/runner"
)

const (
	mebibyte = 1 << 20
	// The harness itself holds the folder's records, and takes time to read them.
	harnessMebibytes = 256
	harnessMinutes   = 2
	// mostMinutes is a year, the longest time that Slurm tells from none.
	mostMinutes = 365 * 24 * 60
	// sinfoTimeout is how long a submission waits to learn the partition's limits.
	sinfoTimeout = 20 * time.Second
)

// resources are in Slurm's units. Zero is unknown, or no limit.
type resources struct{ mebibytes, minutes float64 }

// A demand is what the missing runs of a submission need.
type demand struct {
	// resources are what the greediest task takes if every run goes to its limits.
	resources
	// largest has the largest of each limit that is given.
	largest experiment.Limits
	// endless and boundless count the runs without a limit on time, and on memory.
	endless, boundless int
}

// demandOf gives no time if a run has no time limit.
func demandOf(tasks [][]experiment.Run, minTime time.Duration, jobs int) (d demand) {
	var bytes float64
	for _, run := range slices.Concat(tasks...) {
		d.largest.Time, d.largest.Memory = max(d.largest.Time, run.Limits.Time), max(d.largest.Memory, run.Limits.Memory)
		bytes = max(bytes, float64(runner.MostMemory(run.Limits.Memory)+run.TableBytes()))
		if run.Limits.Time == 0 {
			d.endless++
		}
		if run.Limits.Memory == 0 {
			d.boundless++
		}
	}
	if d.largest.Memory > 0 {
		d.mebibytes = math.Ceil(float64(jobs)*bytes/mebibyte) + harnessMebibytes
	}
	if d.endless == 0 {
		for _, runs := range tasks {
			d.minutes = max(d.minutes, min(math.Ceil(longest(runs, minTime, jobs))+harnessMinutes, mostMinutes))
		}
	}
	return d
}

// longest bounds the minutes that a task's runs take. The repeats of a cell never run
// at once, so this is Graham's bound for list scheduling.
func longest(runs []experiment.Run, minTime time.Duration, jobs int) float64 {
	ofCell := map[*experiment.Cell]float64{}
	var chain, total float64
	for _, run := range runs {
		minutes := runner.MostTime(run.Limits.Time, minTime).Minutes()
		ofCell[run.Cell] += minutes
		chain, total = max(chain, ofCell[run.Cell]), total+minutes
	}
	return chain + (total-chain)/float64(jobs)
}

// request returns the options that ask for what the limits imply, as far as the
// partition has it, and unless the user has asked for something else.
func (s *Submission) request(ctx context.Context, d demand, opt Options) (words []string) {
	if d.largest == (experiment.Limits{}) {
		return nil
	}
	most := partitionLimits(ctx, opt.Sbatch)
	if d.largest.Memory > 0 {
		words = append(words, s.requestMemory(d, most.mebibytes, opt)...)
	}
	if d.largest.Time > 0 {
		words = append(words, s.requestTime(d, most.minutes, opt.Sbatch)...)
	}
	return words
}

func (s *Submission) requestMemory(d demand, most float64, opt Options) []string {
	want := d.mebibytes
	bytes := func(mebibytes float64) string { return number.Bytes(mebibytes * mebibyte) }
	const risk = "so Slurm may kill a run before it reaches its limit; lower --memory-limit or --jobs"
	if given, ok := opt.Sbatch.last("mem", "mem-per-cpu", "mem-per-gpu"); ok {
		limits := float64(opt.Jobs) * float64(d.largest.Memory) / mebibyte
		if has := s.mebibytesOf(given, opt.Sbatch); has > 0 && has < limits {
			s.warn("the memory limit comes to %s for a task, and sbatch's --%s gives it %s, %s, or ask for more", bytes(limits), given.name, bytes(has), risk)
		}
		return nil
	}
	// A cluster that does not schedule memory says that each node has 1 MiB.
	if most == 1 {
		return nil
	}
	if d.boundless > 0 {
		s.warn("with %s under no memory limit, a task still asks only for the %s that the other runs' limits imply; "+
			"give every group a limit, or ask for more with --sbatch=--mem=SIZE", number.Of(d.boundless, "run"), bytes(want))
	}
	if most > 0 && want > most {
		s.warn("the memory limit implies %s for a task, and the partition's largest node has %s, %s, or choose another partition", bytes(want), bytes(most), risk)
		want = most
	}
	return []string{fmt.Sprintf("--mem=%.0fM", want)}
}

// mebibytesOf returns what one of the user's options gives a task, or 0 if that is not known.
func (s *Submission) mebibytesOf(memory option, users SbatchOptions) float64 {
	switch memory.name {
	case "mem":
		return parseMebibytes(memory.value)
	case "mem-per-cpu":
		cpus := s.cpus
		if given, ok := users.last("cpus-per-task"); ok {
			cpus, _ = strconv.Atoi(given.value)
		}
		return parseMebibytes(memory.value) * float64(cpus)
	}
	return 0
}

func (s *Submission) requestTime(d demand, most float64, users SbatchOptions) []string {
	want, oneRun := d.minutes, d.largest.Time.Minutes()
	duration := func(minutes float64) time.Duration { return time.Duration(minutes) * time.Minute }
	if given, ok := users.last("time"); ok {
		has := parseMinutes(given.value)
		if has > 0 && has < oneRun {
			s.warn("the time limit is %v, and sbatch's --time gives a task %v, so a run that needs longer can never finish; lower --time-limit, or ask for more",
				d.largest.Time, duration(has))
		}
		return nil
	}
	if d.endless > 0 {
		s.warn("with %s under no time limit, the limits imply no time for a task, and the cluster's default applies; "+
			"ask for enough with --sbatch=--time=TIME", number.Of(d.endless, "run"))
		return nil
	}
	// Slurm would take a longer job, and leave it waiting for ever.
	if most > 0 && want > most {
		consequence := "Slurm may end a task early; the same command then submits the rest, and more --tasks make each shorter"
		if most < oneRun {
			consequence = "a run that needs longer can never finish; lower --time-limit, or choose another partition"
		}
		s.warn("the time limit implies up to %v for a task, and the partition allows %v, so %s", duration(want), duration(most), consequence)
		want = most
	}
	return []string{fmt.Sprintf("--time=%.0f", want)}
}

// partitionLimits returns the most that a job can have in the partitions that it
// may run in. If sinfo does not say, sbatch is left to refuse what is too much.
func partitionLimits(ctx context.Context, users SbatchOptions) (most resources) {
	ctx, cancel := context.WithTimeout(ctx, sinfoTimeout)
	defer cancel()
	args := []string{"--noheader", "--exact", "--format=%P %l %m"}
	for _, name := range []string{"partition", "clusters"} {
		if given, ok := users.last(name); ok {
			args = append(args, "--"+name+"="+given.value)
		}
	}
	out, err := exec.CommandContext(ctx, "sinfo", args...).Output()
	if err != nil {
		return most
	}
	endless := false
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		if len(fields) != 3 {
			continue
		}
		isDefault := strings.HasSuffix(fields[0], "*")
		if isDefault || users.has("partition") {
			minutes := parseMinutes(fields[1])
			endless = endless || minutes == 0
			most.minutes = max(most.minutes, minutes)
			most.mebibytes = max(most.mebibytes, parseMebibytes(fields[2]))
		}
	}
	if endless {
		most.minutes = 0
	}
	return most
}

// parseMebibytes reads a size such as 500 or 4G. It returns 0 for any other text.
func parseMebibytes(text string) float64 {
	text = strings.TrimSuffix(strings.ToUpper(text), "B")
	digits := strings.TrimRight(text, "KMGT")
	units := map[string]float64{"K": 1.0 / (1 << 10), "": 1, "M": 1, "G": 1 << 10, "T": 1 << 20}
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return 0
	}
	return float64(n) * units[text[len(digits):]]
}

// parseMinutes reads M, M:S, H:M:S, D-H, D-H:M or D-H:M:S, and rounds up as Slurm
// does. It returns 0 for any other text, such as "infinite".
func parseMinutes(text string) float64 {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	parts := strings.Split(strings.Replace(text, "-", ":", 1), ":")
	units := []float64{minute, 1}
	if strings.Contains(text, "-") {
		units = []float64{day, hour, minute, 1}
	} else if len(parts) == 3 {
		units = []float64{hour, minute, 1}
	}
	var seconds float64
	for i, part := range parts {
		n, err := strconv.ParseUint(part, 10, 32)
		if err != nil || i >= len(units) {
			return 0
		}
		seconds += float64(n) * units[i]
	}
	return math.Ceil(seconds / minute)
}
