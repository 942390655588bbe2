// Package spreadsheet reads and writes sheets: Omeka's, CollectionBuilder's,
// Wax's, and plain ones with headings such as Title and Country.
package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// Row is a row of a sheet.
type Row struct {
	// Number is its line in a file, or its number in a workbook.
	Number int
	Cells  []string
	// Links are the web addresses behind cells, by their place in Cells.
	Links map[int]string
	// Hidden keeps the row back, as a draft.
	Hidden bool
	// Notes go with the row's item.
	Notes []string
}

func (r Row) isBlank() bool {
	return !slices.ContainsFunc(r.Cells, func(cell string) bool { return !isBlank(cell) })
}

// Reader reads sheets. Its zero value is ready for use.
type Reader struct {
	// Private, if set, hears of each column: its heading, the term that it is
	// read as, and whether it would fill something of the atlas's own. A key in
	// return has the column kept under that key, and fill nothing.
	Private func(heading, term string, builtIn bool) (key string)
	// Note, if set, hears what was decided about the sheet as a whole.
	Note func(place, text string)
}

// Read passes on the item of each row below the header, one at a time.
func Read(text *exchange.Text, each func(exchange.Item) error) error {
	return Reader{}.ReadCSV(text, each)
}

// ReadCSV passes on the item of each row below the header, one at a time.
func (r Reader) ReadCSV(text *exchange.Text, each func(exchange.Item) error) error {
	head, err := text.Head()
	if err != nil {
		return err
	}
	delimiter, headerLine, err := findDelimiter(head)
	if err != nil {
		return err
	}
	s := sheet{Reader: r, unit: "line", headerAt: headerLine, each: each}
	for rows := (csvReader{text: text.Reader, delimiter: delimiter}); ; {
		row, err := rows.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if slices.ContainsFunc(row.Cells, hasLostLetters) {
			row.Notes = append(row.Notes, `it has question marks where letters seem to be lost; save the sheet from its original as "CSV UTF-8", or import the .xlsx itself`)
		}
		if err := s.take(row); err != nil {
			return err
		}
	}
}

// ReadRows reads a workbook's sheet, and leaves out the values of the columns
// at the hidden places. After ErrNoHeader, nothing has been passed on.
func (r Reader) ReadRows(rows []Row, hidden map[int]bool, each func(exchange.Item) error) error {
	number, score := bestHeader(slices.Values(rows))
	if score == 0 {
		return fmt.Errorf("%w; head the column of names Title", ErrNoHeader)
	}
	s := sheet{Reader: r, unit: "row", headerAt: number, hidden: hidden, each: each}
	for _, row := range rows {
		if err := s.take(row); err != nil {
			return err
		}
	}
	return nil
}

// lostLetters matches what a spreadsheet writes for letters that its encoding lacks.
var lostLetters = regexp.MustCompile(`\?\?\?|^\?\?|(^|\pL)\?+\pL|\x{FFFD}`)

func hasLostLetters(cell string) bool {
	return strings.ContainsAny(cell, "?\uFFFD") && slices.ContainsFunc(strings.Fields(cell), func(word string) bool {
		return !strings.ContainsAny(word, "/=") && lostLetters.MatchString(word)
	})
}
