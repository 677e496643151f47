package reproduce

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// siagQuery is a line of the authors' file of queries: the map's name without its folder, the start and the goal.
var siagQuery = regexp.MustCompile(`^(?:.*/)?([\w-]+\.map):\s*\((\d+),\s*(\d+)\)-\((\d+),\s*(\d+)\)$`)

// siagMapFolders are where the maps may lie in the folder Data.
var siagMapFolders = []string{"dao", "maps/dao", "."}

// siagQueries returns the specs of a domain's queries. It returns none if the folder
// Data lacks their file, or has none of their maps.
func (r *run) siagQueries(d siagDomain) (specs []string, err error) {
	if r.Data == "" {
		return nil, nil
	}
	text, err := r.readData(d.file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	file := filepath.Join(r.Data, d.file)
	var queries [][]string
	var lines []int
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		query := siagQuery.FindStringSubmatch(line)
		if query == nil {
			return nil, fmt.Errorf("%s:%d: %.60q is no query; want one such as dao/arena.map: (1, 10)-(13, 11)",
				file, i+1, line)
		}
		queries, lines = append(queries, query[1:]), append(lines, i+1)
	}
	folder := r.mapFolder(queries)
	if folder == "" {
		return nil, nil
	}
	if len(queries) != d.size {
		return nil, fmt.Errorf("%s holds %s, and the authors' file holds %d",
			file, number.Of(len(queries), "line"), d.size)
	}
	for i, q := range queries {
		spec := fmt.Sprintf("grid:@%s,from=%s+%s,to=%s+%s,%s", path.Join(folder, q[0]), q[1], q[2], q[3], q[4], d.aid)
		if _, err := r.catalogue.Open(spec, r.readData); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, lines[i], err)
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// mapFolder returns the first folder that holds the map of some query, or "".
func (r *run) mapFolder(queries [][]string) string {
	for _, folder := range siagMapFolders {
		for _, q := range queries {
			if _, err := os.Stat(filepath.Join(r.Data, folder, q[0])); err == nil {
				return folder
			}
		}
	}
	return ""
}
