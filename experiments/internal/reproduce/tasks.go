package reproduce

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/bench"
)

// A task is a search on a puzzle, one of many that are run side by side.
type task struct {
	puzzle, search string
	// keep says that the solution is written to a file.
	keep bool
	// quick says that it is sooner done again than saved, so the checkpoint leaves it out.
	quick bool
}

// A batch is a list of tasks under way. Only the searches run side by side.
type batch struct {
	// mutex guards the rest, and the run.
	mutex sync.Mutex
	*run
	tasks   []task
	records []bench.Record
	limits  algos.Limits
	// saved is the checkpoint of a full run. It was written at savedAt, and
	// unsaved says that it has gained an answer since.
	saved   checkpoint
	savedAt time.Time
	unsaved bool
	// Of the tasks that are done, so many were taken from the checkpoint.
	done, recalled int
	work           algos.Counters
}

// saveInterval is the least time between two writes of the checkpoint, each of
// which holds every answer.
const saveInterval = time.Second

// solveAll runs the tasks on all processors, or on as many as leave each search
// bytesEach of memory, and returns their records in order. A full run takes what
// it can from the checkpoint, and adds each solution to it.
func (r *run) solveAll(tasks []task, bytesEach int64) []bench.Record {
	b := &batch{run: r, tasks: tasks, records: make([]bench.Record, len(tasks)), limits: r.Limits}
	for i := range b.records {
		b.records[i].Outcome = algos.Interrupted
	}
	if r.Full {
		var err error
		b.saved, err = r.recall()
		r.ok(err)
	}
	b.runOn(b.shareMemory(bytesEach))
	b.save()
	if b.recalled > 0 {
		r.noteRecalled(fmt.Sprintf("The counts of %d of the %d searches", b.recalled, len(tasks)))
	}
	return b.records
}

// shareMemory returns the number of searches to run at once, and divides the
// default memory limit among them.
func (b *batch) shareMemory(bytesEach int64) (workers int) {
	free := algos.DefaultMemory()
	workers = runtime.GOMAXPROCS(0)
	if bytesEach > 0 {
		workers = int(max(1, min(int64(workers), free/max(bytesEach, b.limits.Memory))))
	}
	if b.limits.Memory == 0 {
		b.limits.Memory = free / int64(workers)
	}
	return workers
}

// runOn solves the tasks, and meanwhile reports and saves from this goroutine.
func (b *batch) runOn(workers int) {
	ctx, cancel := context.WithCancel(b.ctx)
	defer cancel()
	ended := make(chan error)
	go func() { ended <- b.solveEach(ctx, workers) }()
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			b.ok(err)
			return
		case <-ticker.C:
			if b.reportAndSave() != nil {
				cancel()
			}
		}
	}
}

// solveEach stops all the searches at the first error.
func (b *batch) solveEach(ctx context.Context, workers int) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := range b.tasks {
		group.Go(func() error {
			job, err := b.begin(i)
			if job == nil {
				return err
			}
			answer, err := job.Solve(ctx)
			return b.end(i, solution{answer, *job}, err)
		})
	}
	return group.Wait()
}

func (b *batch) reportAndSave() error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.Working != nil {
		b.Working(fmt.Sprintf("%d of %d searches done", b.done, len(b.tasks)), b.work)
	}
	if time.Since(b.savedAt) >= saveInterval {
		b.save()
	}
	return b.err
}

func (b *batch) tell(news string) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.Learnt != nil {
		b.Learnt(news)
	}
}

// save writes the checkpoint if it has a new answer.
func (b *batch) save() {
	if b.unsaved {
		b.ok(b.remember(b.saved))
		b.savedAt, b.unsaved = time.Now(), false
	}
}

// begin returns a task's job, or nil if there is nothing to search: the run has
// stopped, or the checkpoint has the answer.
func (b *batch) begin(i int) (*bench.Job, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if !b.going() {
		return nil, b.err
	}
	algorithm, err := b.catalogue.Algorithm(b.tasks[i].search)
	job := bench.Job{Instance: b.open(b.tasks[i].puzzle), Algorithm: algorithm, Limits: b.limits}
	job.Setup = pdb.Options{Cache: b.Cache, Note: b.tell}
	if !b.ok(err) {
		return nil, b.err
	}
	saved := b.saved.Searches[checkpointKey(job)]
	if saved == nil {
		return &job, nil
	}
	answer, err := b.replay(job, saved)
	if b.ok(err) {
		b.record(i, solution{answer, job})
		b.recalled++
	}
	return nil, b.err
}

// end takes what the search of a task gave.
func (b *batch) end(i int, s solution, err error) error {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.ok(err) && b.ok(s.refusal()) {
		b.record(i, s)
		if !b.tasks[i].quick {
			b.addToCheckpoint(s)
		}
	}
	return b.err
}

// replay reads a saved answer, and checks its moves.
func (b *batch) replay(job bench.Job, saved json.RawMessage) (answer bench.Answer, err error) {
	if err := json.Unmarshal(saved, &answer); err != nil || answer.Outcome != algos.Solved || answer.Cost == nil {
		return answer, b.damaged()
	}
	if cost, err := job.Instance.Check(answer.Moves); err != nil || cost != *answer.Cost {
		return answer, b.damaged()
	}
	return answer, nil
}

func (b *batch) record(i int, s solution) {
	b.records[i] = s.job.Record(s.Answer)
	b.done++
	b.work = b.work.Plus(s.Counters)
	if b.tasks[i].keep {
		b.keep(s)
	}
}

func (b *batch) addToCheckpoint(s solution) {
	if !b.Full || s.Outcome != algos.Solved {
		return
	}
	data, err := json.Marshal(s.Answer)
	if b.ok(err) {
		b.saved.Searches[checkpointKey(s.job)] = data
		b.unsaved = true
	}
}

// checkpointKey names a job. An instance's Spec spells out a position that was read
// from a file, so the answer to an earlier text is not taken for this one's.
func checkpointKey(job bench.Job) string { return job.Algorithm.Label + " on " + job.Instance.Spec }
