package report

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// fileListOfPage stands in for the list that a report of an older release lacks.
// Its page links to each of its files.
func fileListOfPage(dir string) (fileList, error) {
	if !slices.Contains(signedFiles(dir), pageName) {
		return fileList{}, nil
	}
	page, err := os.ReadFile(filepath.Join(dir, pageName))
	if err != nil {
		return fileList{}, cannotReplace(err)
	}
	before, declared, _ := strings.Cut(string(page), `<section id="declared">`)
	declared, after, _ := strings.Cut(declared, "</section>")
	return fileList{Own: linksIn(before + after), Declared: linksIn(declared)}, nil
}

// lostItsList reports whether dir has the macros of an older report, and no page
// to name its other files. Those releases wrote over whatever had one of their names.
func lostItsList(dir string) bool {
	return !exists(filepath.Join(dir, listName)) && slices.Equal(signedFiles(dir), []string{macrosName})
}

func linksIn(html string) (files []string) {
	for _, link := range regexp.MustCompile(`href="(`+exhibitPath+`)"`).FindAllStringSubmatch(html, -1) {
		files = append(files, link[1])
	}
	return files
}
