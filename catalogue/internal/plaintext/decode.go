// Package plaintext turns the bytes of records and sheets into text, and text
// into one line.
package plaintext

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// Guess tells whether a decoder has read anything as Windows-1252, which its
// caller must then warn of.
type Guess struct {
	Made bool
	// Offset is where in the decoded text the first such character stands.
	Offset int
}

// Decoder reads a file that opens with head: by its byte-order mark, else as
// UTF-8, else as Windows-1252. UTF-16 with no mark is known by its zero bytes.
func Decoder(head []byte) (transform.Transformer, *Guess) {
	opens := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	fallback := &utf8OrWindows1252{}
	var decoder transform.Transformer = fallback
	switch {
	case opens("\xff\xfe\x00\x00"), opens("\x00\x00\xfe\xff"):
		decoder = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder()
	case opens("\xff\xfe"), opens("\xfe\xff"), len(head) >= 4 && head[1] == 0 && head[3] == 0:
		decoder = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder()
	case len(head) >= 4 && head[0] == 0 && head[2] == 0:
		decoder = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder()
	}
	return decoder, &fallback.Guess
}

// utf8OrWindows1252 chooses for each character, which no decoder of x/text
// does. So a file with text pasted from both reads, and a stream is read once.
type utf8OrWindows1252 struct {
	transform.NopResetter
	Guess
}

func (d *utf8OrWindows1252) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	if len(src) <= len(dst) && utf8.Valid(src) {
		d.pass(len(src))
		return copy(dst, src), len(src), nil
	}
	for read < len(src) {
		if !atEOF && !utf8.FullRune(src[read:]) {
			return written, read, transform.ErrShortSrc
		}
		if written+utf8.UTFMax > len(dst) {
			return written, read, transform.ErrShortDst
		}
		r, size := utf8.DecodeRune(src[read:])
		if r == utf8.RuneError && size == 1 {
			r, d.Made = charmap.Windows1252.DecodeByte(src[read]), true
		}
		d.pass(size)
		written += utf8.EncodeRune(dst[written:], r)
		read += size
	}
	return written, read, nil
}

func (d *utf8OrWindows1252) pass(size int) {
	if !d.Made {
		d.Offset += size
	}
}
