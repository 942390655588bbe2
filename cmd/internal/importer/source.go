package importer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"

	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/exchange/omeka"
	"example.org/atlas/catalogue/exchange/spreadsheet"
	"example.org/atlas/cmd/internal/importer/remote"
)

// MaxBytes is the size of the largest import.
const MaxBytes = 512 << 20

var (
	errTooLarge = errors.New("the import is larger than the limit of 512 MiB; import it in parts")
	webSource   = regexp.MustCompile(`(?i)^https?://`)
	// A sheet's title may begin with a bracket too: "[Draft] Games".
	jsonOpening = regexp.MustCompile(`^(\{\s*["'}]|\[\s*(\{|\[|\]|null|$)|\[[^\n]*\]\s*$)`)
	// keyInName finds the key in an address that was typed without its https://.
	keyInName = regexp.MustCompile(`(key_(?:identity|credential)=)[^&\s]*`)
)

func (r *run) isRemote() bool { return webSource.MatchString(r.Source) }

// read takes the whole source into the staging.
func (r *run) read(ctx context.Context) (err error) {
	home := ""
	if r.isRemote() {
		home = r.Source
	}
	if r.client, err = remote.New(home, r.Key, r.Timeout); err != nil {
		return err
	}
	r.staging.redact = r.client.Redact
	if r.isRemote() {
		r.origin = digestOf(r.client.Home())
		return r.readPages(ctx)
	}
	if absolute, err := filepath.Abs(r.Source); err == nil {
		r.origin = digestOf(absolute)
	}
	if err := r.readFile(ctx); err != nil {
		return fmt.Errorf("%s: %w", keyInName.ReplaceAllString(r.Source, "${1}REDACTED"), err)
	}
	return nil
}

func (r *run) readFile(ctx context.Context) error {
	file, err := os.Open(r.Source)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("this is a folder; name a JSON or CSV file")
	case info.Size() > MaxBytes:
		return errTooLarge
	}
	// A pipe has no size to ask for, so its bytes are counted.
	counted, progress := &limited{file, MaxBytes}, r.Progress("Reading KiB")
	defer progress(0, 0)
	return r.readItems(ctx, counted, func(item exchange.Item) error {
		progress(int(MaxBytes-counted.left)>>10, int(info.Size()>>10))
		return r.staging.add(item, r.report)
	})
}

// readItems tells JSON from CSV by how the text begins.
func (r *run) readItems(ctx context.Context, file io.Reader, take func(exchange.Item) error) error {
	text, err := exchange.NewText(file)
	if err != nil {
		return err
	}
	head, err := text.Head()
	if err != nil {
		return err
	}
	each := func(item exchange.Item) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return take(item)
	}
	switch head = bytes.TrimSpace(head); {
	case len(head) == 0:
		return errors.New("it is empty")
	case jsonOpening.Match(head):
		err = omeka.Read(text, each)
	case head[0] == '<':
		return errors.New("this is a web page or XML, not JSON or CSV; an Omeka S site has its items at /api/items")
	default:
		err = spreadsheet.Read(text, each)
	}
	if text.Guessed() {
		r.report.note("the source", `it is not UTF-8, and was read as Windows-1252; if letters look wrong, save it as "CSV UTF-8"`)
	}
	return err
}

// limited fails, where io.LimitReader would pass for the end of the file.
type limited struct {
	file io.Reader
	left int64
}

func (l *limited) Read(p []byte) (int, error) {
	n, err := l.file.Read(p)
	if l.left -= int64(n); l.left < 0 {
		return 0, errTooLarge
	}
	return n, err
}
