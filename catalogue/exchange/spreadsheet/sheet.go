package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// sheet turns rows into items, by what the header says about them.
type sheet struct {
	Reader
	each func(exchange.Item) error
	// unit is what a row is called in messages.
	unit     string
	headerAt int
	hidden   map[int]bool

	header   []string
	columns  []column
	isExport bool
	// fromOmeka means that | parts the values of any cell.
	fromOmeka bool
}

func (s *sheet) take(row Row) error {
	switch {
	case row.Number == s.headerAt:
		s.readHeader(row)
	case row.isBlank(), isWrapping(row), slices.Equal(row.Cells, s.header):
	case row.Number < s.headerAt:
		s.note(row, fmt.Sprintf("it stands above the header, %s %d, and was passed over", s.unit, s.headerAt))
	default:
		return s.each(s.itemOf(row))
	}
	return nil
}

func (s *sheet) place(row Row) string { return fmt.Sprintf("%s %d", s.unit, row.Number) }

func (s *sheet) note(row Row, text string) {
	if s.Note != nil {
		s.Note(s.place(row), text)
	}
}

// isWrapping is true of Excel's "sep=;", and of the fences round a sheet copied from a README.
func isWrapping(row Row) bool {
	return slices.Contains([]string{"```", "```csv", "sep="}, strings.TrimSpace(strings.Join(row.Cells, "")))
}

func (s *sheet) readHeader(row Row) {
	s.header, s.isExport = row.Cells, isExportHeader(row.Cells)
	s.columns = columnsOf(row.Cells, s.isExport)
	for i := range s.columns {
		c := &s.columns[i]
		folded := exchange.Fold(c.heading)
		if c.role == resourceKind || strings.HasPrefix(folded, "dcterms:") || strings.HasPrefix(folded, "o:") {
			s.fromOmeka = true
		}
		if s.Private != nil {
			c.key = s.Private(c.heading, strings.TrimPrefix(c.term, exchange.ExtraPrefix), c.isBuiltIn())
		}
		if c.hidden = s.hidden[i] && c.key == ""; c.hidden {
			s.note(row, fmt.Sprintf("the column %q is hidden, and was left out; to keep it, show it or name it with --private", c.heading))
		}
	}
}

func (s *sheet) itemOf(row Row) exchange.Item {
	r := rowReader{sheet: s, item: exchange.Item{Place: s.place(row), Notes: row.Notes, Private: row.Hidden}}
	if row.Hidden {
		r.note("its row is hidden or filtered out, so it is a draft; show the row and import again to publish it")
	}
	if len(row.Cells) > len(s.columns) && !isBlank(strings.Join(row.Cells[len(s.columns):], "")) {
		r.item.Fault = fmt.Sprintf("it has %d cells and the header has %d; put quotation marks round a cell that holds the delimiter",
			len(row.Cells), len(s.columns))
	}
	if isTotal(row) && !s.isExport {
		r.item.Fault = "it looks like a row of totals"
	}
	for i, c := range s.columns {
		cell := ""
		if i < len(row.Cells) {
			cell = unguard(row.Cells[i])
		}
		r.link = row.Links[i]
		r.readCell(c, cmp.Or(cell, r.link))
	}
	return r.finish()
}

var totalPattern = regexp.MustCompile(`(?i)^[\s\x00]*(?:grand |sub-?)?totals?:? *\x00[\s\x00,.]*\d[\d\s\x00,.]*$`)

// isTotal is true of a row that has "Total" alone in a cell, and then only numbers.
func isTotal(row Row) bool { return totalPattern.MatchString(strings.Join(row.Cells, "\x00")) }
