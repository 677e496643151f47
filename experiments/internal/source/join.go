package source

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench/results"
	"github.com/puzzlebench/puzzlebench/experiments/internal/gobench"
)

// CheckDistinct refuses a path that is named twice.
func CheckDistinct(paths []string) error {
	seen := map[string]bool{}
	for _, path := range paths {
		if seen[filepath.Clean(path)] {
			return fmt.Errorf("%s is named twice; name it once", NameOf(path))
		}
		seen[filepath.Clean(path)] = true
	}
	return nil
}

// Join returns the results of several sources as one, for a figure or a table. It
// pools move orders if the experiment of some folder does.
func Join(sources []*Source) (*Source, error) {
	joined := &Source{Catalogue: sources[0].Catalogue, Records: slices.Clip(sources[0].Records)}
	for i, s := range sources {
		for _, earlier := range sources[:i] {
			if err := s.Clash(earlier); err != nil {
				return nil, fmt.Errorf("%w; plot them apart", err)
			}
		}
		if i > 0 { // the records of a lone source, which may be many, are not copied
			joined.Records = append(joined.Records, s.Records...)
		}
		joined.Gaps = append(joined.Gaps, s.Gaps...)
		joined.Warnings = append(joined.Warnings, s.Warnings...)
		joined.PoolOrders = joined.PoolOrders || s.PoolOrders
		joined.PoolBoards = joined.PoolBoards || s.PoolBoards
		joined.addLabels(s)
	}
	if err := gobench.CheckOrigins(joined.Records); err != nil {
		return nil, err
	}
	return joined, nil
}

// addLabels lets those of earlier folders stand, so that two searches never get one label.
func (s *Source) addLabels(from *Source) {
	earlier := s.Exhibits.LabelTexts()
	texts := slices.Collect(maps.Values(earlier))
	for _, label := range from.Exhibits.Labels {
		text, labelled := earlier[label.Of]
		switch {
		case text == label.Text:
		case labelled || slices.Contains(texts, label.Text):
			const warning = "the label %q of %s in %s is not used, as it clashes with one of an earlier folder"
			s.Warnings = append(s.Warnings, fmt.Sprintf(warning, label.Text, label.Of, from.Path))
		default:
			s.Exhibits.Labels = append(s.Exhibits.Labels, label)
		}
	}
}

// Clash returns an error if both sources name an instance after one file, which
// did not hold the same text, or was not read alike.
func (s *Source) Clash(other *Source) error {
	for _, path := range slices.Sorted(maps.Keys(s.Files)) {
		text, shared := other.Files[path]
		if shared && text != s.Files[path] && s.namesFile(path) && other.namesFile(path) {
			return fmt.Errorf("the results were made from different files that are both called %s", path)
		}
		if shared && !maps.Equal(s.Assumed[path], other.Assumed[path]) && s.sharesInstance(other, path) {
			return fmt.Errorf("the results are of releases that read the file %s in different ways", path)
		}
	}
	return nil
}

func (s *Source) sharesInstance(other *Source, path string) bool {
	instances := map[string]bool{}
	for i := range s.Records {
		instances[s.Records[i].Instance] = s.Records[i].NamesFile(path)
	}
	return slices.ContainsFunc(other.Records, func(r results.Record) bool { return instances[r.Instance] })
}

func (s *Source) namesFile(path string) bool {
	return slices.ContainsFunc(s.Records, func(r results.Record) bool { return r.NamesFile(path) })
}

// Metric returns the metric of a name, unless it means two things in the records.
func (s *Source) Metric(name string) (results.MetricInfo, error) {
	metric, err := s.Set().Metric(name)
	if err != nil {
		return metric, fmt.Errorf("--metric: %w", err)
	}
	ofOtherKind := func(r results.Record) bool { return r.Benchmark != s.Records[0].Benchmark }
	if metric.Metric == results.MetricMemory && slices.ContainsFunc(s.Records, ofOtherKind) {
		return metric, errors.New("a folder gives the memory of a process, and benchmark output that of a search's " +
			"tables; plot them apart, or by --metric table_bytes")
	}
	return metric, nil
}
