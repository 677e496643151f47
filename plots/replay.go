package plots

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/plots/internal/page"
)

// WritePage writes one HTML file on which a reader steps through the searches of a replay,
// as [bench.NewReplay] gives it, and plays the puzzle. It needs no server and no network.
func WritePage(w io.Writer, r *bench.Replay) error {
	if !r.Whole {
		return errors.New("a page needs the whole space, which bench.NewReplay gives")
	}
	if err := checkPictures(r); err != nil {
		return err
	}
	var titles []string
	for _, t := range r.Traces {
		titles = append(titles, panelName(t.Record))
	}
	return page.Write(w, r, titles)
}

// checkPictures checks the part of a replay that a puzzle of a user's own may get wrong.
func checkPictures(r *bench.Replay) error {
	if slices.ContainsFunc(r.Cells, isMalformed) {
		return errors.New("a board is malformed; it needs cells at finite places, " +
			"each with a width and a height or with neither")
	}
	for _, s := range r.States {
		if r.Map != nil {
			if err := checkPlaces(*r.Map, s.Place); err != nil {
				return err
			}
		}
		outside := func(cell int) bool { return cell < 0 || cell >= len(s.Board) }
		for _, move := range s.Moves {
			if slices.ContainsFunc(slices.Concat(move.Route, move.Moving), outside) {
				return fmt.Errorf("the move %.40s leaves the cells of its board, %.80s", move.Name, s.Text)
			}
		}
	}
	return nil
}
