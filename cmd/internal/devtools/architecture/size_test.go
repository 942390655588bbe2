package architecture_test

import (
	"strconv"
	"strings"
	"testing"
)

// A template counts once, as its generated file.
func TestEveryPackageIsSmallEnoughToTakeIn(t *testing.T) {
	const mostFiles = 30
	for _, line := range goList(t, nil, "-f", `{{.ImportPath}} {{len .GoFiles}}`, module+"...") {
		name, count, _ := strings.Cut(line, " ")
		if files, err := strconv.Atoi(count); err != nil || files > mostFiles {
			t.Errorf("%s has %s source files: split it before it passes %d", name, count, mostFiles)
		}
	}
}
