package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// exhibitLink matches the page's link to a file of a figure or a table.
var exhibitLink = regexp.MustCompile(`href="((?:figures|tables)/[\w-]+)\.(\w+)"`)

// Exists reports whether dir holds a report's page or its macros.
func Exists(dir string) bool {
	return exists(filepath.Join(dir, "report.html")) || exists(filepath.Join(dir, "macros.tex"))
}

// Replace writes the report in place of one whose records no longer count. It
// leaves nothing of that one, even if it fails.
func (r Results) Replace(dir string) (Written, error) {
	if err := removeOwn(dir); err != nil {
		return Written{}, err
	}
	written, err := r.Write(dir, nil)
	if err != nil {
		return Written{}, errors.Join(err, Remove(dir))
	}
	return written, nil
}

// Remove removes the report in dir, and moves its declared exhibits aside.
func Remove(dir string) error {
	if err := removeOwn(dir); err != nil {
		return err
	}
	if _, err := retireExhibits(dir, nil); err != nil {
		return err
	}
	return removeStale(filepath.Join(dir, "report"), "html")
}

// removeOwn removes the macros, and the figures and tables that are not declared.
// The page says which are the report's, so the user's files beside them stay.
func removeOwn(dir string) error {
	page, err := readPage(dir)
	if err != nil {
		return err
	}
	_, own := cutDeclared(page)
	for _, link := range exhibitLink.FindAllStringSubmatch(own, -1) {
		if err := removeStale(filepath.Join(dir, link[1]), link[2]); err != nil {
			return err
		}
	}
	return removeStale(filepath.Join(dir, "macros"), "tex")
}

func cutDeclared(page []byte) (declared, rest string) {
	before, declared, _ := strings.Cut(string(page), `<section id="declared">`)
	declared, after, _ := strings.Cut(declared, "</section>")
	return declared, before + after
}

// retiredFolder has a numbered folder for each report that moved exhibits aside.
const retiredFolder = "old-exhibits"

// retireExhibits moves aside the declared figures and tables of the report in
// dir, but for those kept. A paper then cannot go on including one that is no
// longer written, and one that the user has edited is not lost. The note says
// what was moved, if anything.
func retireExhibits(dir string, kept []string) (note string, err error) {
	page, err := readPage(dir)
	if err != nil {
		return "", err
	}
	declared, _ := cutDeclared(page)
	aside := unusedFolder(filepath.Join(dir, retiredFolder))
	var stems []string
	for _, link := range exhibitLink.FindAllStringSubmatch(declared, -1) {
		stem, file := link[1], link[1]+"."+link[2]
		if slices.Contains(kept, stem) || !exists(filepath.Join(dir, file)) {
			continue
		}
		if err := move(filepath.Join(dir, file), filepath.Join(aside, file)); err != nil {
			return "", fmt.Errorf("cannot replace an earlier report: %w", err)
		}
		stems = append(stems, stem)
	}
	return given(stems != nil, "the report no longer has "+inWords(slices.Compact(stems))+", so those files are moved to "+aside), nil
}

func unusedFolder(parent string) string {
	for n := 1; ; n++ {
		if path := filepath.Join(parent, strconv.Itoa(n)); !exists(path) {
			return path
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// readPage returns nothing if there is no page.
func readPage(dir string) ([]byte, error) {
	page, err := os.ReadFile(filepath.Join(dir, "report.html"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot replace an earlier report: %w", err)
	}
	return page, nil
}
