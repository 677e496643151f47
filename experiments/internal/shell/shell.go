// Package shell writes command lines that a POSIX shell reads back unchanged.
package shell

import (
	"regexp"
	"strings"
)

var plain = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Join quotes each word that needs it, and joins them with spaces.
func Join(words ...string) string {
	quoted := make([]string, len(words))
	for i, w := range words {
		// A first word with "=" would be read as an assignment.
		if !plain.MatchString(w) || i == 0 && strings.Contains(w, "=") {
			w = "'" + strings.ReplaceAll(w, "'", `'\''`) + "'"
		}
		quoted[i] = w
	}
	return strings.Join(quoted, " ")
}
