package index

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/statedb"
)

// The mistakes for which an update is refused, unless Options.StartOver is set.
var (
	ErrEmpty        = errors.New("the content folder has no records")
	ErrOtherContent = errors.New("the data folder belongs to other content")
)

// BuiltIn is the Options.Source of the built-in atlas.
const BuiltIn = "the built-in atlas"

// guard refuses an update that would withdraw an atlas by mistake: one from an unmounted disk, or from another atlas's folder.
// A folder that has moved still has most of its records, and one that was edited is where it was.
func (ix *Index) guard(ctx context.Context, p *pass) error {
	moved, err := p.batch.Depend("source", ix.options.Source)
	if err != nil {
		return err
	}
	switched, err := p.batch.Depend("built in", fmt.Sprint(ix.options.Source == BuiltIn))
	wasBuiltIn := switched && ix.options.Source != BuiltIn && len(p.known) > 0
	if err != nil || ix.startOver.Load() || wasBuiltIn && ix.options.ReplaceBuiltIn && !ix.shared {
		return err
	}
	before, kept, err := ix.survivors(ctx, p)
	const tooManyForAnEdit = 10
	switch {
	case err != nil || before == 0:
		return err
	case len(p.records) == 0 && (before > 1 || moved || p.isBare): // to delete one's only record is an edit
		return fmt.Errorf("%w, so the %d that it had are kept. Is its disk mounted? "+
			"To empty the atlas on purpose, run atlas index with the same --content and --data, and --start-over", ErrEmpty, before)
	case moved && 2*kept < before, kept == 0 && before >= tooManyForAnEdit:
		return fmt.Errorf("%w: %s has %d of its %d records. Give this content its own data folder with --data. "+
			"To replace those records on purpose, add --start-over", ErrOtherContent, ix.options.Source, kept, before)
	}
	return nil
}

// survivors counts the records that the data folder knows, and those of them that the content folder has.
func (ix *Index) survivors(ctx context.Context, p *pass) (before, kept int, err error) {
	for _, file := range p.records {
		if _, known := p.known[file.path]; known {
			kept++
		}
	}
	if 2*kept > len(p.known) {
		return len(p.known), kept, nil
	}
	var slugs []string
	for path := range p.known {
		file, _ := markdown.Identify(path)
		slugs = append(slugs, file.Slug)
	}
	if len(slugs) == 0 { // the catalogue is being rebuilt, but harvesters remember
		slugs, err = statedb.NewChanges(ix.State).Published(ctx)
	}
	kept = 0
	for _, slug := range slugs {
		if p.owners[address{role: markdown.RecordFile, slug: slug}] != "" {
			kept++
		}
	}
	return len(slugs), kept, err
}

// HasRecords reports whether a content folder has any record's file.
func HasRecords(content fs.FS) (bool, error) {
	s, err := surveyOf(content)
	return err == nil && len(s.records) > 0, err
}
