package spreadsheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// headerDepth is how many rows down a header is looked for.
const headerDepth = 30

// ErrNoHeader means that a sheet's first rows name no column of titles.
var ErrNoHeader = errors.New("no header row has a title column")

// findDelimiter takes the delimiter that gives the best header.
func findDelimiter(head []byte) (delimiter byte, headerLine int, err error) {
	best, fault := 0, error(nil)
	for _, candidate := range []byte(",;\t|") {
		r := csvReader{text: bufio.NewReader(bytes.NewReader(head)), delimiter: candidate}
		line, score := bestHeader(func(yield func(Row) bool) {
			row, err := r.next()
			for err == nil && yield(row) {
				row, err = r.next()
			}
			if errors.Is(err, errOpenQuote) && candidate == ',' {
				fault = err
			}
		})
		if score > best {
			best, delimiter, headerLine = score, candidate, line
		}
	}
	if best == 0 {
		return 0, 0, errors.Join(noHeader(head), fault)
	}
	return delimiter, headerLine, nil
}

// bestHeader takes, of the first rows, the one that names the most known
// columns, one of them the title.
func bestHeader(rows iter.Seq[Row]) (number, best int) {
	depth := 0
	for row := range rows {
		if row.isBlank() {
			continue
		}
		if score := headerScore(row.Cells); score > best {
			number, best = row.Number, score
		}
		if depth++; depth == headerDepth {
			break
		}
	}
	return number, best
}

func headerScore(cells []string) int {
	known, titled := map[string]bool{}, false
	for _, column := range plainColumns(cells) {
		titled = titled || exchange.IsTitle(column.term)
		if column.role != plainValue || exchange.Understands(column.term) {
			known[exchange.Fold(column.term)] = true
		}
	}
	switch {
	case !titled:
		return 0
	case len(slices.DeleteFunc(slices.Clone(cells), isBlank)) == 1:
		// One word alone may be the sheet's own title, above a wider header.
		return 1
	}
	return 1 + len(known)
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func noHeader(head []byte) error {
	first, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(string(head)), "\r", "\n"), "\n")
	if len(first) > 80 {
		first = first[:max(0, strings.LastIndexAny(first[:80], " ,;\t"))] + "…"
	}
	return fmt.Errorf("%w (the file begins %q); "+
		"head the column of names Title or, if this is JSON, take out what stands before it", ErrNoHeader, first)
}
