package report

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// fileListOfPage stands in for the list that a report of an older release lacks.
// Its page links to each of its files.
func fileListOfPage(dir string) (fileList, error) {
	page, err := os.ReadFile(filepath.Join(dir, pageName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fileList{}, cannotReplace(err)
	}
	before, declared, _ := strings.Cut(string(page), `<section id="declared">`)
	declared, after, _ := strings.Cut(declared, "</section>")
	return fileList{Own: linksIn(before + after), Declared: linksIn(declared)}, nil
}

func linksIn(html string) (files []string) {
	for _, link := range regexp.MustCompile(`href="(`+exhibitPath+`)"`).FindAllStringSubmatch(html, -1) {
		files = append(files, link[1])
	}
	return files
}
