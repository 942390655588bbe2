package exchange

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/transform"

	"example.org/atlas/catalogue/internal/plaintext"
)

// headSize is how much of a file is looked at to tell what it is.
const headSize = 128 << 10

// Text reads a file as UTF-8, however it was saved.
type Text struct {
	*bufio.Reader
	lines *linesBeforeGuess
}

// NewText reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark.
// Bytes that are not UTF-8 are taken as Windows-1252.
func NewText(file io.Reader) (*Text, error) {
	raw := bufio.NewReader(file)
	head, err := raw.Peek(4)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("\xD0\xCF\x11\xE0")) {
		return nil, errors.New(`this is a workbook or a zip archive; save the sheet as "CSV UTF-8" and import that`)
	}
	decoder, guess := plaintext.Decoder(head)
	lines := &linesBeforeGuess{text: transform.NewReader(raw, decoder), guess: guess}
	text := &Text{bufio.NewReaderSize(lines, headSize), lines}
	for mark, _ := text.Peek(3); string(mark) == "\uFEFF"; mark, _ = text.Peek(3) {
		_, _ = text.Discard(3)
	}
	return text, nil
}

// Head gives the start of the text without reading past it.
func (t *Text) Head() ([]byte, error) {
	head, err := t.Peek(headSize)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return head, err
}

// Guessed reports whether any byte so far was taken as Windows-1252.
func (t *Text) Guessed() bool { return t.lines.guess.Made }

// GuessedLine is the line of the first such byte.
func (t *Text) GuessedLine() int { return 1 + max(t.lines.feeds, t.lines.returns) }

type linesBeforeGuess struct {
	text                 io.Reader
	guess                *plaintext.Guess
	read, feeds, returns int
}

func (l *linesBeforeGuess) Read(p []byte) (int, error) {
	n, err := l.text.Read(p)
	before := p[:max(0, min(n, l.guess.Offset-l.read))]
	l.feeds += bytes.Count(before, []byte("\n"))
	l.returns += bytes.Count(before, []byte("\r"))
	l.read += n
	return n, err
}
