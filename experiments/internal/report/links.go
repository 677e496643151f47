package report

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// linkedFolder holds pages that no report writes, such as those of plot search.
const linkedFolder = "pages"

// A link leads from the report to a file beside it.
type link struct{ Text, URL string }

// linkedPages returns a link to each HTML file in dir's linkedFolder, in order of name.
// The warning says why that folder cannot be read.
func linkedPages(dir string) (links []link, warning string) {
	folder := filepath.Join(dir, linkedFolder)
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return nil, ""
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, "the report links to no page: " + err.Error()
	}
	for _, entry := range entries {
		name := entry.Name()
		if filepath.Ext(name) != ".html" || strings.HasPrefix(name, ".") {
			continue
		}
		// Stat follows a symbolic link, as a browser does.
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && info.Mode().IsRegular() {
			links = append(links, link{name, linkedFolder + "/" + url.PathEscape(name)})
		}
	}
	return links, ""
}
