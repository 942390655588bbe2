// Package omeka reads and writes the JSON of Omeka S's API, and reads Omeka Classic's.
package omeka

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/internal/fields"
)

// Read passes on each item, media and item set of a list, of a single object,
// or of several of those one after another. It holds one item at a time.
func Read(text io.Reader, each func(exchange.Item) error) error {
	window := &window{text: text}
	s := stream{window: window, decoder: json.NewDecoder(window), each: each}
	s.decoder.UseNumber()
	for {
		switch next, err := s.peek(); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case next == '[':
			err = s.readList()
			if err != nil {
				return err
			}
		default:
			if err := s.readOne(); err != nil {
				return err
			}
		}
	}
}

// maxParts bounds the commas and brackets of one item: decoded, a part of two
// bytes takes a hundred. It leaves fifty for each value that an item may have.
const maxParts = 50 * exchange.MaxValues

var errTooManyParts = errors.New("one item has far more values than " + fields.ValuesLimit)

// window lets a decoder read only so far past the start of an item, and counts lines.
type window struct {
	text             io.Reader
	read, end, lines int64
	parts            int
	err              error
}

func (w *window) openAt(offset int64) { w.end, w.parts = offset+exchange.MaxItemSize, 0 }

func (w *window) Read(p []byte) (int, error) {
	if w.read >= w.end {
		w.err = exchange.ErrItemTooLarge
		return 0, w.err
	}
	n, err := w.text.Read(p[:min(int64(len(p)), w.end-w.read)])
	for _, mark := range []string{",", "[", "{"} {
		w.parts += bytes.Count(p[:n], []byte(mark))
	}
	if w.parts > maxParts {
		n, err = 0, errTooManyParts
	}
	w.read += int64(n)
	w.lines += int64(bytes.Count(p[:n], []byte("\n")))
	w.err = err
	return n, err
}

type stream struct {
	window  *window
	decoder *json.Decoder
	each    func(exchange.Item) error
	count   int
}

// peek gives the first byte of what comes next.
func (s *stream) peek() (byte, error) {
	s.window.openAt(s.decoder.InputOffset())
	s.decoder.More()
	var next [1]byte
	for buffered := s.decoder.Buffered(); next[0] <= ' '; {
		if _, err := buffered.Read(next[:]); err != nil {
			return 0, s.window.err
		}
		if next[0] < ' ' && !bytes.ContainsAny(next[:], "\t\r\n") {
			break
		}
	}
	return next[0], nil
}

func (s *stream) readList() error {
	if _, err := s.decoder.Token(); err != nil {
		return s.explain(err)
	}
	for s.decoder.More() {
		if err := s.readOne(); err != nil {
			return err
		}
	}
	if _, err := s.decoder.Token(); err != nil {
		return s.explain(err)
	}
	return nil
}

func (s *stream) readOne() error {
	var value any
	if err := s.decoder.Decode(&value); err != nil {
		return s.explain(err)
	}
	s.window.openAt(s.decoder.InputOffset())
	return s.pass(value)
}

// pass also opens the lists of pages, and the wrappers, that people's scripts make.
func (s *stream) pass(value any) error {
	if o, ok := value.(object); ok && o["@type"] == nil {
		for _, wrapper := range []string{"@graph", "items"} {
			if list, ok := o[wrapper].([]any); ok {
				value = list
			}
		}
	}
	if list, ok := value.([]any); ok {
		for _, each := range list {
			if err := s.pass(each); err != nil {
				return err
			}
		}
		return nil
	}
	s.count++
	item := itemOf(value)
	item.Place = fmt.Sprintf("item %d", s.count)
	return s.each(item)
}

// explain finds the line of a fault, which the decoder does not tell.
func (s *stream) explain(err error) error {
	unread, _ := io.ReadAll(s.decoder.Buffered())
	var syntax *json.SyntaxError
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("line %d: the JSON stops short, so the export was cut off; export it again", s.window.lines+1)
	case errors.As(err, &syntax):
		var again *json.SyntaxError
		if errors.As(json.Unmarshal(unread, new(json.RawMessage)), &again) && again.Error() == syntax.Error() {
			unread = unread[max(0, again.Offset-1):]
		}
		err = fmt.Errorf("this is not valid JSON: %w", err)
	}
	return fmt.Errorf("line %d: %w", s.window.lines+1-int64(bytes.Count(unread, []byte("\n"))), err)
}
