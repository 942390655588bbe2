package workbook

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange/spreadsheet"
)

// Sheet is a sheet's cells as it shows them, with dates in ISO 8601 and formulas
// as their saved values. Each row notes what was decided about its cells.
type Sheet struct {
	Rows []spreadsheet.Row
	// HiddenColumns is by place in a row's cells.
	HiddenColumns map[int]bool
	// HasComments tells of comments on cells, which are not read.
	HasComments bool

	book  *Book
	name  string
	width int
}

// Read reads one of Sheets.
func (b *Book) Read(name string) (sheet *Sheet, err error) {
	defer explainDamage(&err)
	s := &Sheet{book: b, name: name, HiddenColumns: map[int]bool{}}
	for _, step := range []func() error{s.readCells, s.readHidden, s.readFormulas, s.readLinks, s.fillMerged} {
		if err := step(); err != nil {
			return nil, fmt.Errorf("sheet %q: %w", name, err)
		}
	}
	comments, _ := b.file.GetComments(name)
	s.HasComments = len(comments) > 0
	return s, nil
}

var errorValues = strings.Fields("#N/A #REF! #VALUE! #NAME? #DIV/0! #NUM! #NULL!")

// readCells makes the rows equally long, as they are in a sheet's CSV.
func (s *Sheet) readCells() error {
	rows, err := s.readText()
	if err != nil {
		return err
	}
	if s.width*len(rows) > maxCells {
		return errTooManyCells
	}
	for i, cells := range rows {
		row := spreadsheet.Row{Number: i + 1, Cells: append(cells, make([]string, s.width-len(cells))...)}
		for column, cell := range cells {
			if slices.Contains(errorValues, cell) {
				row.Notes = append(row.Notes, fmt.Sprintf("its cell in column %s holds a formula's error, %s, which was kept as text", letters(column), cell))
			}
		}
		s.Rows = append(s.Rows, row)
	}
	return nil
}

// readText counts as it goes, since one text in the file may fill any number of cells.
func (s *Sheet) readText() (rows [][]string, err error) {
	reader, err := s.book.file.Rows(s.name)
	if err != nil {
		return nil, damaged(err)
	}
	size, used := 0, 0
	for size <= maxUnpacked && reader.Next() {
		cells, err := reader.Columns()
		if err != nil {
			return nil, damaged(err)
		}
		if rows = append(rows, cells); len(cells) > 0 {
			s.width, used = max(s.width, len(cells)), len(rows)
		}
		for _, cell := range cells {
			size += len(cell)
		}
	}
	if size > maxUnpacked {
		return nil, errTooLarge
	}
	return rows[:used], reader.Close()
}

func letters(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1)
	return name
}

func (s *Sheet) readHidden() error {
	for i := range s.Rows {
		visible, err := s.book.file.GetRowVisible(s.name, i+1)
		if err != nil {
			return damaged(err)
		}
		s.Rows[i].Hidden = !visible
	}
	for column := range s.width {
		visible, err := s.book.file.GetColVisible(s.name, letters(column))
		if err != nil {
			return damaged(err)
		}
		s.HiddenColumns[column] = !visible
	}
	return nil
}

// at gives no row for a cell that is outside those with any text.
func (s *Sheet) at(cell string) (row *spreadsheet.Row, column int) {
	column, number, err := excelize.CellNameToCoordinates(cell)
	if err != nil || number > len(s.Rows) || column > s.width {
		return nil, 0
	}
	return &s.Rows[number-1], column - 1
}

var linkFormula = regexp.MustCompile(`^=?HYPERLINK\("([^"]+)"(?:\s*[,;]\s*"([^"]*)"\s*\)$|\s*[,;)])`)

// readFormulas works nothing out. A formula with no saved value stays as typed,
// so under a heading such as Private it holds its row back.
func (s *Sheet) readFormulas() error {
	for _, cell := range slices.Sorted(maps.Keys(s.book.formulas)) {
		row, column := s.at(cell)
		if row == nil {
			continue
		}
		formula, err := s.book.file.GetCellFormula(s.name, cell)
		if err != nil {
			return damaged(err)
		}
		if link := linkFormula.FindStringSubmatch(formula); link != nil {
			row.Cells[column] = cmp.Or(row.Cells[column], link[2], link[1])
			addLink(row, column, link[1])
		} else if formula != "" && row.Cells[column] == "" {
			row.Cells[column] = "=" + strings.TrimPrefix(formula, "=")
			row.Notes = append(row.Notes, fmt.Sprintf("its formula in column %s has no saved value, and was kept as typed; "+
				"open the workbook in a spreadsheet, save it, and import again", letters(column)))
		}
	}
	return nil
}

func (s *Sheet) readLinks() error {
	ranges, err := s.book.file.GetHyperLinkCells(s.name, "External")
	if err != nil {
		return damaged(err)
	}
	for _, cells := range ranges {
		first, _, _ := strings.Cut(cells, ":")
		_, address, err := s.book.file.GetCellHyperLink(s.name, first)
		if err != nil {
			return damaged(err)
		}
		s.eachCell(cells, func(row *spreadsheet.Row, column int) { addLink(row, column, address) })
	}
	return nil
}

func addLink(row *spreadsheet.Row, column int, address string) {
	text := strings.TrimSpace(row.Cells[column])
	switch {
	case text == "", strings.HasSuffix(strings.TrimSuffix(address, "/"), strings.TrimSuffix(text, "/")) && strings.ContainsAny(text, ".@"):
		// A spreadsheet makes a link of any address that is typed.
	case catalogue.IsWebAddress(address):
		if row.Links == nil {
			row.Links = map[int]string{}
		}
		row.Links[column] = address
		row.Notes = append(row.Notes, fmt.Sprintf("the link behind its cell in column %s goes with the cell's text, and is as public", letters(column)))
	default:
		row.Notes = append(row.Notes, fmt.Sprintf("the link behind its cell in column %s is no web address, and was left out", letters(column)))
	}
}

// eachCell goes through a range such as B2:B4, as far as the sheet has text.
func (s *Sheet) eachCell(cells string, visit func(row *spreadsheet.Row, column int)) {
	first, last, _ := strings.Cut(cells, ":")
	left, top, _ := excelize.CellNameToCoordinates(first)
	right, bottom, _ := excelize.CellNameToCoordinates(cmp.Or(last, first))
	for number := max(top, 1); number <= min(bottom, len(s.Rows)); number++ {
		for column := max(left, 1); column <= min(right, s.width); column++ {
			visit(&s.Rows[number-1], column-1)
		}
	}
}

// fillMerged gives a merged cell's text to each of its rows, in its first
// column, and empties the cells that it covers, whose text nobody sees.
func (s *Sheet) fillMerged() error {
	merged, err := s.book.file.GetMergeCells(s.name, true)
	if err != nil {
		return damaged(err)
	}
	for _, cells := range merged {
		top, first := s.at(cells.GetStartAxis())
		if top == nil {
			continue
		}
		s.eachCell(cells[0], func(row *spreadsheet.Row, column int) {
			switch {
			case column != first:
				row.Cells[column] = ""
			case row != top:
				if row.Cells[column] = top.Cells[first]; top.Cells[first] != "" {
					row.Notes = append(row.Notes, fmt.Sprintf("its cell in column %s is merged with one above, and has that one's text", letters(column)))
				}
			}
		})
	}
	return nil
}
