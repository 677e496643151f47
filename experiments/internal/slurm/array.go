package slurm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// array returns the value of --array for the tasks, with the user's throttle.
// Which tasks there are is not the user's to choose.
func (s *Submission) array(tasks []int, users SbatchOptions) (string, error) {
	ours := formatRanges(tasks)
	given, ok := users.last("array")
	if !ok {
		return ours, nil
	}
	const remedy = "set the number of tasks with --tasks, and how many run at once with --sbatch=--array=%N"
	indexes, throttle, throttled := strings.Cut(given.value, "%")
	atOnce, err := strconv.Atoi(throttle)
	if throttled && (err != nil || atOnce < 0) {
		return "", fmt.Errorf("--array=%.40s has no number after the %%; %s", given.value, remedy)
	}
	named := parseRanges(indexes)
	covered := indexes == "" || !slices.ContainsFunc(tasks, func(task int) bool { return !slices.Contains(named, task) })
	switch {
	case !throttled && !covered:
		return "", fmt.Errorf("--array=%.40s cannot be honoured, as the missing runs are in tasks %s; %s", given.value, ours, remedy)
	case !throttled:
		return ours, nil
	case !covered:
		s.warn("--array=%.40s gives only its throttle, as the missing runs are in tasks %s; set their number with --tasks", given.value, ours)
	}
	return ours + "%" + throttle, nil
}

// formatRanges writes ascending numbers as sbatch reads them: 1-3,7.
func formatRanges(numbers []int) string {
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
		parts = append(parts, part)
		first = last + 1
	}
	return strings.Join(parts, ",")
}

// parseRanges returns the tasks that a text such as 1-3,7,9-15:2 names. It
// passes over a part that it cannot read.
func parseRanges(text string) (tasks []int) {
	for part := range strings.SplitSeq(text, ",") {
		var first, last, step int
		switch read, _ := fmt.Sscanf(part, "%d-%d:%d", &first, &last, &step); read {
		case 0:
			continue
		case 1:
			last = first
		}
		step = min(max(step, 1), MaxTasks)
		for task := max(first, 0); task <= min(last, MaxTasks); task += step {
			tasks = append(tasks, task)
		}
	}
	return tasks
}
