package spreadsheet

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

const maxColumns = 16384 // as many as a spreadsheet has

// csvReader reads CSV. encoding/csv will not do: it cannot bound a row or end one
// at a lone CR, and it either refuses a 5" board or lets a quote that was never
// closed swallow the rows below it.
type csvReader struct {
	text      *bufio.Reader
	delimiter byte
	// line counts the line ends so far, and size the bytes of this row.
	line, size int
	cell       []byte
}

// next gives io.EOF after the last row.
func (r *csvReader) next() (Row, error) {
	if _, err := r.text.Peek(1); err != nil {
		return Row{}, err
	}
	current := Row{Number: r.line + 1}
	for r.size = 0; len(current.Cells) < maxColumns; {
		end, err := r.readCell()
		if err != nil {
			return current, fmt.Errorf("line %d: %w", current.Number, err)
		}
		current.Cells = append(current.Cells, string(r.cell))
		if end != r.delimiter {
			return current, nil
		}
	}
	return current, fmt.Errorf("line %d: a row has more cells than the limit of %d", current.Number, maxColumns)
}

// readByte gives every kind of line end as \n.
func (r *csvReader) readByte() (byte, error) {
	if r.size++; r.size > exchange.MaxItemSize {
		return 0, fmt.Errorf("%w; is a quotation mark left open?", exchange.ErrItemTooLarge)
	}
	b, err := r.text.ReadByte()
	if b == '\r' {
		if next, _ := r.text.Peek(2); string(next) == "\r\n" {
			_, _ = r.text.Discard(1)
		}
		r.skip('\n')
		b = '\n'
	}
	if b == '\n' {
		r.line++
	}
	return b, err
}

func (r *csvReader) skip(b byte) bool {
	if next, _ := r.text.Peek(1); len(next) == 0 || next[0] != b {
		return false
	}
	_, _ = r.text.Discard(1)
	return true
}

// readCell fills r.cell, and gives the delimiter or line end that follows it.
func (r *csvReader) readCell() (end byte, err error) {
	r.cell = r.cell[:0]
	for blank := true; ; {
		b, err := r.readByte()
		switch {
		case errors.Is(err, io.EOF):
			return '\n', nil
		case err != nil, b == r.delimiter, b == '\n':
			return b, err
		case b == '"' && blank:
			if err := r.readQuoted(); err != nil {
				return 0, err
			}
			blank = false
		default:
			r.cell, blank = append(r.cell, b), blank && b == ' '
		}
	}
}

var errOpenQuote = errors.New(`a cell opens a quotation mark that is not closed; close it, and double ("") any within the cell`)

func (r *csvReader) readQuoted() error {
	r.cell = r.cell[:0]
	for firstLine := r.line; ; {
		b, err := r.readByte()
		switch {
		case errors.Is(err, io.EOF):
			return errOpenQuote
		case err != nil:
			return err
		case b != '"' || r.skip('"'):
			r.cell = append(r.cell, b)
		case r.atCellEnd():
			return nil
		case r.line != firstLine || strings.IndexByte(string(r.cell), r.delimiter) >= 0:
			return errOpenQuote
		default:
			// The cell only begins with a quotation: "Kings" and other games.
			r.cell = []byte(`"` + string(r.cell) + `"`)
			return nil
		}
	}
}

// atCellEnd passes over spaces, if only they stand before the end of the cell.
func (r *csvReader) atCellEnd() bool {
	ahead, _ := r.text.Peek(16)
	for i, b := range ahead {
		if b == r.delimiter || b == '\n' || b == '\r' {
			_, _ = r.text.Discard(i)
			return true
		}
		if b != ' ' && b != '\t' {
			return false
		}
	}
	return true
}
