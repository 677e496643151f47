package reproduce

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
	"github.com/puzzlebench/puzzlebench/experiments/internal/table"
)

func siagStudy() Study {
	return Study{
		Name:  "siag2023",
		Title: "Mean expansions of bidirectional searches, on 14 pancakes, Hanoi with 12 disks and 4 pegs, and grids",
		Citation: "L. Siag, S. Shperberg, A. Felner and N. Sturtevant, IJCAI 2023, Tables 1 and 2; " +
			"for GAP-1, L. Siag and S. Shperberg, Artificial Intelligence 348 (2025), Tables 2 and 4.",
		TakesData: true,
		claims:    func(r *run) { r.siag(siagDomains, siagInstances) },
	}
}

// siagMemory is enough for a search that stores every state of 12 disks.
const siagMemory = 2 << 30

// siagRuns holds, for each of siagSearches, its records in order of instance.
type siagRuns [len(siagSearches)][]bench.Record

func (r *run) siag(domains []siagDomain, instances int) {
	if r.Data == "" {
		r.notes = append(r.notes, "These are seeded instances, not the authors', so the means cannot be compared to the digit; --data names the folder of theirs.")
	}
	if !r.Full {
		domains = slices.DeleteFunc(slices.Clone(domains), func(d siagDomain) bool { return d.slow })
		r.notes = append(r.notes, "GAP-2, Hanoi 8+4 and 6+6, and the grids take minutes, and are added by --full.")
	}
	r.notes = append(r.notes, "The rows that count instances compare with what the theory says of any instance, not with a printed value.")
	var tasks []task
	var present []siagDomain
	var counts []int
	for _, d := range domains {
		puzzles := r.siagPuzzles(d, instances)
		if puzzles == nil {
			r.notes = append(r.notes, "The grids are left out. They need --data, with "+d.file+
				" in its folder, and the Dragon Age maps in a folder dao within it.")
			continue
		}
		present, counts = append(present, d), append(counts, len(puzzles))
		for _, search := range siagSearches {
			for _, puzzle := range puzzles {
				tasks = append(tasks, task{puzzle: puzzle, search: search.spec, quick: d.isGrid()})
			}
		}
	}
	records := r.solveAll(tasks, siagMemory)
	runs := make([]siagRuns, len(present))
	for i, d := range present {
		for j := range siagSearches {
			runs[i][j], records = records[:counts[i]], records[counts[i]:]
		}
		r.siagMeans(d, runs[i])
		r.siagTheorems(d, runs[i])
	}
	if r.going() {
		r.writeTable("means", r.siagTable(present, runs, instances))
	}
}

// siagPuzzles returns the specs of a domain's instances. Only grids may have none.
func (r *run) siagPuzzles(d siagDomain, instances int) (specs []string) {
	if d.isGrid() {
		specs, err := r.siagQueries(d)
		r.ok(err)
		return specs
	}
	pattern := fmt.Sprintf("%s:%d,%s,seed=", d.family, d.size, d.aid)
	if r.Data != "" {
		r.ok(r.checkSiagFile(d.siagPuzzle, instances))
		pattern = fmt.Sprintf("%s:@%s,%s,instance=", d.family, d.file, d.aid)
	}
	for i := 1; i <= instances; i++ {
		specs = append(specs, fmt.Sprint(pattern, i))
	}
	return specs
}

// CheckData refuses a folder that will not do as Options.Data, so that this need
// not be found out after the studies that do not read it.
func CheckData(dir string) error {
	r := &run{Options: Options{Data: dir}, catalogue: bench.Builtin()}
	_, gridsErr := r.siagQueries(siagDAO)
	return cmp.Or(r.checkSiagFile(siagPancakes, siagInstances), r.checkSiagFile(siagHanoi, siagInstances), gridsErr)
}

// checkSiagFile refuses a file that cannot be the authors'.
func (r *run) checkSiagFile(p siagPuzzle, instances int) error {
	path := filepath.Join(r.Data, p.file)
	specs, err := r.catalogue.Expand(p.family+":@"+p.file, r.readData)
	if err != nil {
		return fmt.Errorf("%w; --data wants the folder that holds %s and %s", err, siagPancakes.file, siagHanoi.file)
	}
	if len(specs) != instances {
		return fmt.Errorf("%s holds %s, and the authors' file holds %d", path, number.Of(len(specs), "position"), instances)
	}
	for i, spec := range specs {
		in, err := r.catalogue.Open(spec, r.readData)
		if err != nil {
			return err
		}
		if in.Size != p.size {
			return fmt.Errorf("position %d of %s is of size %d, and the authors' are of size %d", i+1, path, in.Size, p.size)
		}
	}
	return nil
}

// A mean is over all the instances, or else unknown because of what stopped one.
type mean struct {
	value   float64
	stopped algos.Outcome
}

func meanOf(records []bench.Record, count func(*bench.Record) int64) mean {
	var sum int64
	for i := range records {
		if records[i].Outcome != algos.Solved {
			return mean{stopped: records[i].Outcome}
		}
		sum += count(&records[i])
	}
	return mean{value: float64(sum) / float64(len(records))}
}

func expanded(r *bench.Record) int64 { return r.Expanded }

// below returns the expansions below the optimum, or the least that they can be.
func below(r *bench.Record) int64 {
	if r.ExpandedBelow != nil {
		return *r.ExpandedBelow
	}
	return r.OwnCounters["must_expand"]
}

func (r *run) siagMeans(d siagDomain, runs siagRuns) {
	for i, search := range siagSearches {
		what := d.title + ", " + search.title
		if search.spec == siagCover {
			r.siagCoverMean(what, d, d.means[i].below, meanOf(runs[i], below))
			continue
		}
		// The count of A* in all rests on how it breaks the ties at the optimum.
		askedInAll, askedBelow := Close, Close
		if search.exact {
			askedInAll, askedBelow = Beside, Reproduced
		}
		r.siagMean(what+", in all", d.means[i].all, d.unit, meanOf(runs[i], expanded), askedInAll)
		r.siagMean(what+", below the optimum", d.means[i].below, d.unit, meanOf(runs[i], below), askedBelow)
	}
}

// siagCoverMean allows the grids' cover to be off by 1: it is 4,290.504, and is printed as 4,290.
func (r *run) siagCoverMean(what string, d siagDomain, published int64, m mean) {
	if !d.isGrid() {
		r.siagMean(what, published, d.unit, m, Reproduced)
		return
	}
	r.siagMean(what+", to within 1", published, d.unit, m, Reproduced)
	if c := &r.claims[len(r.claims)-1]; c.Status == Mismatch && math.Abs(m.value-float64(published)) <= 1 {
		c.Status = Reproduced
	}
}

// siagMean compares a mean with the published one, which is in units of unit.
// The status asked for says how closely the two must agree.
func (r *run) siagMean(what string, published, unit int64, m mean, asked Status) {
	c := Claim{What: what, Published: inUnits(float64(published*unit), unit), Status: Mismatch}
	c.Computed = twoDecimals(m.value)
	target := float64(published * unit)
	beyondRounding := math.Abs(m.value-target) - float64(unit)/2
	switch {
	case m.stopped != "":
		c.Computed, c.Status = unknown(m.stopped).String(), Open
	case r.Data == "" || asked == Beside:
		c.Status = Beside
	case asked == Close && target <= 1000: // a few ties move so small a mean by more than 5%
		c.Status = Beside
	case beyondRounding <= 0:
		c.Status = Reproduced
	case asked == Close && beyondRounding <= 0.05*target:
		c.Status = Close
	}
	r.claims = append(r.claims, c)
}

// siagTheorems claims what the paper's theory says of any instance.
func (r *run) siagTheorems(d siagDomain, runs siagRuns) {
	astar, backward, nbs, bae, cover := runs[0], runs[1], runs[2], runs[3], runs[4]
	count := func(holds func(i int) bool) value {
		for _, records := range runs {
			if m := meanOf(records, expanded); m.stopped != "" {
				return unknown(m.stopped)
			}
		}
		var n int64
		for i := range cover {
			if holds(i) {
				n++
			}
		}
		return exactly(n)
	}
	all := int64(len(cover))
	r.claim(d.title+", instances on which all find one cost", all, count(func(i int) bool {
		costs := []int{*astar[i].Cost, *backward[i].Cost, *nbs[i].Cost, *bae[i].Cost, *cover[i].Cost}
		return slices.Min(costs) == slices.Max(costs)
	}))
	r.claim(d.title+", instances with NBS from 1 to 2 times the cover", all, count(func(i int) bool {
		return below(&cover[i]) <= below(&nbs[i]) && below(&nbs[i]) <= 2*below(&cover[i])
	}))
}

// siagTable has the computed means alone, rounded as the authors round theirs.
func (r *run) siagTable(domains []siagDomain, runs []siagRuns, count int) *table.Table {
	instances := "seeded instances, which are not those of Siag et al. (2023)"
	if r.Data != "" {
		instances = "instances of Siag et al. (2023)"
	}
	grids := ""
	if i := slices.IndexFunc(domains, siagDomain.isGrid); i >= 0 {
		grids = "DAO is their " + number.Whole(int64(len(runs[i][0]))) +
			" queries on the maps of Dragon Age: Origins, where a diagonal step costs 1.5. "
	}
	t := &table.Table{
		Caption: fmt.Sprintf("Mean expansions, in all and below the optimum, over %d %s: ", count, instances) +
			"14 pancakes, and Hanoi with 12 disks and 4 pegs. " + grids +
			"The least cover bounds an optimal front-to-end search that assumes only admissible heuristics. BAE* assumes consistent ones, and may go below it.",
		Columns: table.Columns(2, "Heuristic", "Expansions"),
	}
	if slices.ContainsFunc(r.claims, func(c Claim) bool { return c.Status == Mismatch }) {
		t.Caveat = "Not all of these agree with the published results."
	}
	for _, search := range siagSearches {
		t.Columns = append(t.Columns, table.Column{Title: search.title, Numeric: true})
	}
	for i, d := range domains {
		inAll := []table.Cell{{Text: d.title}, {Text: "in all"}}
		belowOptimum := []table.Cell{{}, {Text: "below the optimum"}}
		for j, search := range siagSearches {
			cell := meanCell(meanOf(runs[i][j], expanded), d.unit)
			if search.spec == siagCover {
				cell = table.Cell{}
			}
			inAll = append(inAll, cell)
			belowOptimum = append(belowOptimum, meanCell(meanOf(runs[i][j], below), d.unit))
		}
		t.Rows = append(t.Rows, inAll, belowOptimum)
	}
	return t
}

func meanCell(m mean, unit int64) table.Cell {
	if m.stopped != "" {
		return table.Cell{Text: string(m.stopped)}
	}
	return table.Cell{Text: inUnits(m.value, unit), Value: m.value}
}

// inUnits rounds a count to a whole number of ones or of thousands.
func inUnits(count float64, unit int64) string {
	text := number.Whole(int64(math.Round(count / float64(unit))))
	if unit == 1000 {
		return text + "K"
	}
	return text
}

// twoDecimals is exact for a mean of 50 whole numbers, and rounds any other.
func twoDecimals(v float64) string {
	hundredths := int64(math.Round(v * 100))
	return fmt.Sprintf("%s.%02d", number.Whole(hundredths/100), hundredths%100)
}
