// Package page writes the HTML page on which a reader steps through searches and plays
// their puzzle. The page knows no rules: its scripts only show what data.go gives them.
package page

import (
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench"
)

//go:embed *.html *.css *.js
var files embed.FS

// scripts are joined into one, in this order.
var scripts = []string{
	"dom.js", "board.js", "marks.js", "layout.js", "picture.js", "trace.js", "panel.js", "watch.js", "game.js", "main.js",
}

// Write writes the page of a replay, with a title for each of its searches.
func Write(w io.Writer, r *bench.Replay, titles []string) error {
	page, err := template.ParseFS(files, "page.html")
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Record   bench.Record
		Weighted bool
		Style    template.CSS
		Script   template.JS
		Data     *data
	}{
		Record: r.Traces[0].Record, Weighted: r.Weighted,
		Style: template.CSS(read("page.css")), Script: template.JS(read(scripts...)), Data: newData(r, titles),
	})
}

func read(names ...string) string {
	var texts []string
	for _, name := range names {
		text, _ := files.ReadFile(name) // an embedded file cannot fail to be read
		texts = append(texts, string(text))
	}
	return strings.Join(texts, "\n")
}
