package slurm

import (
	"bufio"
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// startMark begins the line that a task logs each time that it starts.
	startMark = "starting task "
	// statesName is the file of lines "JOB_TASK|STATE" that the report's job saves.
	statesName   = "states.txt"
	statesHeader = "puzzlebench task states, format 1"
	// submittedState is ours, and lists all the tasks. Slurm may keep no trace of
	// one that was cancelled while it waited.
	submittedState = "SUBMITTED"
)

// A cause is a way in which Slurm ends a task.
type cause struct {
	// state is as sacct and squeue give it, and one of the phrases is in the log.
	state   string
	phrases []string
	text    string
}

// causes go from the most telling to the least.
var causes = []cause{
	{"OUT_OF_MEMORY", []string{"oom-kill", "oom_kill", "memory limit"}, "out of memory; ask for more with --sbatch=--mem=SIZE"},
	{"TIMEOUT", []string{"due to time limit"}, "out of time; ask for more with --sbatch=--time=TIME"},
	{"NODE_FAIL", []string{"due to node failure"}, "the node failed"},
	{"BOOT_FAIL", nil, "the node did not boot"},
	{"PREEMPTED", []string{"due to preemption"}, "preempted by another job"},
	{"DEADLINE", nil, "the deadline had passed"},
	{"REQUEUED", []string{"due to job requeue"}, "requeued, and not yet started again"},
	{"CANCELLED", []string{"cancelled at"}, "cancelled"},
	{submittedState, nil, "cancelled before starting, or the log could not be written"},
}

// Killed returns a warning for each cause for which Slurm killed tasks of a
// submission from the result folder dir. It reads files, and asks Slurm nothing.
func Killed(dir string) (warnings []string) {
	submissions, _ := os.ReadDir(filepath.Join(dir, submissionsName)) // most folders have none
	for _, entry := range submissions {
		path := filepath.Join(dir, submissionsName, entry.Name())
		e := endings{causes: map[int]int{}, traced: map[int]bool{}}
		e.readLogs(path)
		if err := e.readStates(filepath.Join(path, statesName)); err != nil {
			warnings = append(warnings, err.Error())
		}
		warnings = append(warnings, e.warnings(entry.Name())...)
	}
	return warnings
}

// endings are what is known of how the tasks of one array ended.
type endings struct {
	job string
	// causes holds, for each task that was killed, an index into the list of that name.
	causes map[int]int
	// traced holds the tasks that have a log or a state.
	traced map[int]bool
}

func (e *endings) add(task, cause int) {
	if known, ok := e.causes[task]; !ok || cause < known {
		e.causes[task] = cause
	}
}

func (e *endings) readLogs(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		var task int
		if _, err := fmt.Sscanf(file.Name(), "task-%d.log", &task); err == nil {
			e.traced[task] = true
			e.readLog(task, filepath.Join(dir, file.Name()))
		}
	}
}

// readLog looks for what Slurm wrote since the task last started.
func (e *endings) readLog(task int, path string) {
	f, err := os.Open(path)
	if err != nil {
		return
	}
	defer f.Close()
	for lines := bufio.NewScanner(f); lines.Scan(); {
		line := strings.ToLower(lines.Text())
		if id, starts := strings.CutPrefix(line, startMark); starts {
			e.job, _, _ = strings.Cut(id, "_")
			delete(e.causes, task)
		}
		if !isFromSlurm(line) {
			continue
		}
		for i, c := range causes {
			if slices.ContainsFunc(c.phrases, func(phrase string) bool { return strings.Contains(line, phrase) }) {
				e.add(task, i)
			}
		}
	}
}

// isFromSlurm tells its lines from the harness's, which quote outside solvers.
// Newer releases of Slurm put the time in brackets in place of their name.
func isFromSlurm(line string) bool {
	return strings.HasPrefix(line, "slurmstepd") || strings.HasPrefix(line, "[") && strings.Contains(line, "] error: ")
}

func (e *endings) readStates(path string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil // the report's job has not run
	}
	header, rows, _ := strings.Cut(string(text), "\n")
	if strings.TrimSpace(header) != statesHeader {
		return fmt.Errorf("%s is damaged or in a newer format, so tasks that Slurm killed may go unnamed", path)
	}
	for row := range strings.Lines(rows) {
		id, state, _ := strings.Cut(row, "|")
		job, tasks, _ := strings.Cut(id, "_")
		i := slices.IndexFunc(causes, func(c cause) bool { return strings.HasPrefix(state, c.state) })
		for _, task := range parseRanges(strings.TrimPrefix(tasks, "[")) {
			if i >= 0 && (causes[i].state != submittedState || !e.traced[task]) {
				e.job = job
				e.add(task, i)
			}
			e.traced[task] = true
		}
	}
	return nil
}

func (e *endings) warnings(submission string) (warnings []string) {
	killed := make([][]int, len(causes))
	for _, task := range slices.Sorted(maps.Keys(e.causes)) {
		killed[e.causes[task]] = append(killed[e.causes[task]], task)
	}
	for i, tasks := range killed {
		if tasks == nil {
			continue
		}
		noun := "tasks"
		if len(tasks) == 1 {
			noun = "task"
		}
		warnings = append(warnings, fmt.Sprintf("Slurm killed %s %s of job %s (%s/%s): %s",
			noun, formatRanges(tasks), cmp.Or(e.job, "unknown"), submissionsName, submission, causes[i].text))
	}
	return warnings
}
