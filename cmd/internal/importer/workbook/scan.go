package workbook

import (
	"archive/zip"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html/charset"
)

// maxCells bounds a sheet. excelize makes room for every empty cell to the left
// of a used one, so a small file could ask for all the memory there is.
const maxCells = 2_000_000

var errTooManyCells = errors.New(`a sheet spans more than the limit of 2,000,000 cells; delete its empty rows and columns, or save it as "CSV UTF-8"`)

type cellXML struct {
	Name    string  `xml:"r,attr"`
	Type    string  `xml:"t,attr"`
	Formula *string `xml:"f"`
	Value   *string `xml:"v"`
}

// scan measures a part that is a sheet, before excelize loads it. It also finds
// the formulas with no saved value, which excelize gives as empty cells.
func (b *Book) scan(part *zip.File) error {
	file, err := part.Open()
	if err != nil {
		return damaged(err)
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	decoder.CharsetReader = charset.NewReaderLabel
	for cells, width, isSheet := 0, 0, false; cells <= maxCells; {
		token, err := decoder.Token()
		start, opens := token.(xml.StartElement)
		switch {
		case errors.Is(err, io.EOF), !isSheet && (err != nil || opens && start.Name.Local != "worksheet"):
			return nil
		case err != nil:
			return damaged(err)
		case start.Name.Local == "worksheet":
			isSheet = true
		case start.Name.Local == "row":
			cells, width = cells+1, 0
		case start.Name.Local == "c":
			var cell cellXML
			if err := decoder.DecodeElement(&cell, &start); err != nil {
				return damaged(err)
			}
			column, _, _ := excelize.CellNameToCoordinates(cell.Name)
			more := max(1, column-width)
			cells, width = cells+more, width+more
			if cell.formulaMatters() {
				b.formulas[cell.Name] = true
			}
		}
	}
	return errTooManyCells
}

func (c cellXML) formulaMatters() bool {
	return c.Formula != nil && (c.Value == nil || *c.Value == "" && c.Type != "str" || strings.HasPrefix(*c.Formula, "HYPERLINK("))
}
