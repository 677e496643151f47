package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

func cacheFlag(flags *pflag.FlagSet) *string {
	return flags.String("cache", "", "keep pattern databases in `DIR` (default $PUZZLEBENCH_CACHE, or the user's cache folder)")
}

// setup returns options with which tables tell of their builds on the line.
func (p *progressLine) setup(cache string) pdb.Options {
	return pdb.Options{
		Cache: cache,
		Progress: func(built pdb.Progress) {
			p.show("building a table: %s of %s entries", number.Whole(int64(built.Filled)), number.Whole(int64(built.Size)))
		},
		Note: func(note string) {
			p.clear()
			fmt.Fprintln(p.w, note)
		},
	}
}

// listCache says what keeps it from listing, as the rest of list is still of use.
func listCache(w io.Writer, named string) {
	dir, err := pdb.Folder(named)
	var files []pdb.File
	if err == nil {
		files, err = pdb.List(dir)
	}
	if err != nil {
		fmt.Fprintf(w, "\nCached pattern databases cannot be listed: %v\n", err)
		return
	}
	fmt.Fprintf(w, "\nCached pattern databases, in %s\n\n", dir)
	if len(files) == 0 {
		fmt.Fprintln(w, "  none")
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	var total int64
	for _, f := range files {
		key := fmt.Sprintf("%q", f.Key)
		if f.Key == "" {
			key = "unfinished or unreadable"
		}
		fmt.Fprintf(table, "  %s\t%s\t%s\n", number.Bytes(float64(f.Bytes)), key, f.Name)
		total += f.Bytes
	}
	fmt.Fprintf(table, "  %s\tin all\n", number.Bytes(float64(total)))
	table.Flush()
}
