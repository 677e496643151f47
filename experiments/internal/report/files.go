package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/experiments/internal/source"
	"github.com/puzzlebench/puzzlebench/internal/atomicfile"
)

const (
	pageName   = "report.html"
	macrosName = "macros.tex"
	listName   = ".report.json"
	listFormat = 1
	// retiredFolder has a numbered folder for each report that moved exhibits aside.
	retiredFolder = "old-exhibits"
)

// A fileList names the figures and the tables that a report wrote, so that the
// next can tell them from the user's files beside them.
type fileList struct {
	Format int `json:"format"`
	// Declared are those of the experiment's exhibits, and Own are the others.
	Own      []string `json:"own"`
	Declared []string `json:"declared"`
}

const exhibitPath = `(?:figures|tables)/[\w-]+\.\w+`

var wholeExhibitPath = regexp.MustCompile("^" + exhibitPath + "$")

func writeFileList(dir string, list fileList) error {
	list.Format = listFormat
	data, err := json.MarshalIndent(list, "", "  ")
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(filepath.Join(dir, listName), append(data, '\n'))
}

// readFileList returns an empty list if dir has no report.
func readFileList(dir string) (list fileList, err error) {
	name := filepath.Join(dir, listName)
	data, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return fileListOfPage(dir)
	} else if err != nil {
		return list, cannotReplace(err)
	}
	sound := json.Unmarshal(data, &list) == nil && list.Format == listFormat
	for _, file := range slices.Concat(list.Own, list.Declared) {
		sound = sound && wholeExhibitPath.MatchString(file)
	}
	if !sound {
		return list, cannotReplace(fmt.Errorf("%s is damaged, or of a newer release; delete it", name))
	}
	return list, nil
}

func cannotReplace(err error) error { return fmt.Errorf("cannot replace an earlier report: %w", err) }

// signatures has what the page and the macros of every release hold. The list does
// not name those two, as an author may well have a macros.tex of their own.
var signatures = map[string]string{pageName: ": puzzlebench report</title>", macrosName: macrosSignature}

// signedFiles returns those of the page and the macros in dir that a report wrote.
func signedFiles(dir string) (files []string) {
	for file, signature := range signatures {
		text, err := os.ReadFile(filepath.Join(dir, file))
		if err == nil && bytes.Contains(text, []byte(signature)) {
			files = append(files, file)
		}
	}
	return files
}

// Exists reports whether dir holds a report's page or its macros.
func Exists(dir string) bool { return signedFiles(dir) != nil }

// claimFiles lists the files that a report is about to write, so that the next knows
// them even if this one is killed. It changes nothing if one would replace a file that
// no report wrote. It returns the files of the earlier report that are not declared,
// and the note of [retireExhibits].
func claimFiles(dir string, planned fileList) (earlierOwn []string, note string, err error) {
	earlier, err := readFileList(dir)
	if err != nil {
		return nil, "", err
	}
	if lostItsList(dir) {
		earlier.Own = planned.Own
	}
	written := slices.Concat(earlier.Own, earlier.Declared, signedFiles(dir))
	var foreign []string
	for _, file := range slices.Concat([]string{macrosName, pageName}, planned.Own, planned.Declared) {
		if exists(filepath.Join(dir, file)) && !isAmong(dir, file, written) {
			foreign = append(foreign, file)
		}
	}
	if foreign != nil {
		return nil, "", fmt.Errorf("the report would replace %s in %s, which no report wrote; "+
			"rename what is yours, or give report another folder with --out", inWords(foreign), dir)
	}
	// They go first, since a name that changes only in its case may be the same file.
	note, err = retireExhibits(dir, planned.Declared)
	if err != nil {
		return nil, "", err
	}
	planned.Own = union(earlier.Own, planned.Own)
	return earlier.Own, note, writeFileList(dir, planned)
}

// isAmong allows for a file system that ignores case.
func isAmong(dir, file string, files []string) bool {
	stat := func(file string) fs.FileInfo {
		info, _ := os.Lstat(filepath.Join(dir, file)) // nil is the same as no file
		return info
	}
	for _, other := range files {
		if strings.EqualFold(file, other) && os.SameFile(stat(file), stat(other)) {
			return true
		}
	}
	return false
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// Replace writes the report in place of one whose records no longer count. It
// leaves nothing of that one, even if it fails.
func Replace(src *source.Source, dir string) (Written, error) {
	if err := removeOwn(dir); err != nil {
		return Written{}, err
	}
	written, err := Write(src, dir, nil)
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
	return remove(dir, append(signedFiles(dir), listName)...)
}

// removeOwn removes the macros, and the figures and tables that are not declared.
func removeOwn(dir string) error {
	list, err := readFileList(dir)
	if err != nil {
		return err
	}
	if slices.Contains(signedFiles(dir), macrosName) {
		list.Own = append(list.Own, macrosName)
	}
	return remove(dir, list.Own...)
}

// remove removes an earlier report's files, so that a paper cannot go on including
// what no longer holds.
func remove(dir string, files ...string) error {
	for _, file := range files {
		if err := os.Remove(filepath.Join(dir, file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return cannotReplace(err)
		}
	}
	return nil
}

// retireExhibits moves aside the declared figures and tables of the report in
// dir, but for those kept. A paper then cannot go on including one that is no
// longer written, and one that the user has edited is not lost. The note says
// what was moved, if anything.
func retireExhibits(dir string, kept []string) (note string, err error) {
	list, err := readFileList(dir)
	if err != nil {
		return "", err
	}
	aside := unusedFolder(filepath.Join(dir, retiredFolder))
	var stems []string
	for _, file := range list.Declared {
		if slices.Contains(kept, file) || !exists(filepath.Join(dir, file)) {
			continue
		}
		if err := move(filepath.Join(dir, file), filepath.Join(aside, file)); err != nil {
			return "", cannotReplace(err)
		}
		stems = append(stems, strings.TrimSuffix(file, path.Ext(file)))
	}
	if stems == nil {
		return "", nil
	}
	return "the report no longer has " + inWords(slices.Compact(stems)) + ", so those files are moved to " + aside, nil
}

func unusedFolder(parent string) string {
	for n := 1; ; n++ {
		if dir := filepath.Join(parent, strconv.Itoa(n)); !exists(dir) {
			return dir
		}
	}
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return os.Rename(from, to)
}
