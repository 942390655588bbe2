package importer

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"

	"example.org/atlas/catalogue/markdown"
)

// logName is the file that tells a record as imported from one that was
// edited since. Without it, no record is ever overwritten.
const logName = ".imports.jsonl"

// source is a file or an address, and the sheet of a workbook.
type source struct {
	Path  digest `json:"source"`
	Sheet digest `json:"sheet,omitzero"`
}

// entry is one line of the import log. A later line replaces an earlier one.
type entry struct {
	Slug string `json:"slug"`
	// Checksum is of the file as it was written; the rest are of its item.
	Checksum digest `json:"checksum"`
	source
	// Earlier are the other sources that have had the same item.
	Earlier     []source `json:"earlier,omitempty"`
	ID          digest   `json:"id,omitzero"`
	Kind        idKind   `json:"reach,omitzero"`
	Title       digest   `json:"title"`
	Countries   digest   `json:"countries,omitzero"`
	Fingerprint digest   `json:"item"`
}

func (e entry) isKnown() bool { return e.Path != 0 }

func (e entry) sources() []source { return append(slices.Clip(e.Earlier), e.source) }

// from gives the entry a newer source.
func (e entry) from(newer source) entry {
	e.Earlier, e.source = where(e.sources(), func(s source) bool { return s != newer && s.Path != 0 }), newer
	return e
}

func (e entry) identity() identity {
	return identity{id: e.ID, title: e.Title, countries: e.Countries, fingerprint: e.Fingerprint, kind: e.Kind}
}

func (e entry) line() []byte {
	line, _ := json.Marshal(e) // an entry is only text and numbers
	return append(line, '\n')
}

// readLog passes over a line that it cannot read, such as a merge conflict's.
func readLog(content fs.FS) (map[string]entry, error) {
	entries := map[string]entry{}
	file, err := content.Open(logName)
	if errors.Is(err, fs.ErrNotExist) {
		return entries, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := bufio.NewScanner(file)
	lines.Buffer(nil, markdown.MaxBytes)
	for lines.Scan() {
		var e entry
		if json.Unmarshal(lines.Bytes(), &e) == nil {
			entries[e.Slug] = e
		}
	}
	return entries, lines.Err()
}

// writeEntry adds a line at once, so that an import that is killed loses none.
func (f *folder) writeEntry(r *existing, e entry) (err error) {
	line := e.line()
	if f.dryRun || bytes.Equal(line, r.entry.line()) {
		return nil
	}
	r.entry = e
	if f.log == nil {
		if f.log, err = f.root.OpenFile(logName, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644); err != nil {
			return err
		}
		line = append([]byte("\n"), line...) // after a line that was cut short
	}
	_, err = f.log.Write(line)
	return err
}

// compactLog leaves one line for each record that is still there.
func (f *folder) compactLog() error {
	if f.log == nil {
		return nil
	}
	if err := f.log.Close(); err != nil {
		return err
	}
	var lines bytes.Buffer
	for _, r := range f.records {
		if r.entry.isKnown() {
			r.entry.Slug = r.slug
			lines.Write(r.entry.line())
		}
	}
	return f.write(logName, &lines)
}
