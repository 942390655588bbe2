// Package importer writes the items of an Omeka S export or a spreadsheet into
// a content folder as Markdown.
//
// It reads the whole source into a temporary file first, so a source that
// turns out to be broken changes nothing, and memory holds only an index.
package importer

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/importer/remote"
)

// Options say what to import, and how.
type Options struct {
	// Source is a file or an http(s) address.
	Source string
	// Content is the content folder, which is made if need be.
	Content string
	// Vocabulary holds the groups and games that the folder knows.
	Vocabulary *catalogue.Vocabulary
	// Country is the country of records that name none.
	Country string
	DryRun  bool
	// Pictures asks for pictures to be downloaded.
	Pictures bool
	Key      remote.Key
	// Timeout is how long a server may stay silent.
	Timeout time.Duration
	// Progress, if set, gives the function that hears how far a stage has come.
	Progress func(stage string) func(done, total int)
}

// run is one import.
type run struct {
	Options
	client  *remote.Client
	staging *staging
	folder  *folder
	report  *Report
	// origin tells this source from others in the import log.
	origin digest
	// fieldless are the columns that were kept under their own names.
	fieldless map[string]bool
}

// Run imports. The report covers what was done, also when there is an error.
func Run(ctx context.Context, options Options) (*Report, error) {
	r := &run{Options: options, report: &Report{DryRun: options.DryRun}, fieldless: map[string]bool{}}
	if r.Progress == nil {
		r.Progress = func(string) func(int, int) { return func(int, int) {} }
	}
	if r.Country != "" {
		code, ok := catalogue.CountryCode(r.Country)
		if !ok {
			return r.report, fmt.Errorf("--country: unknown country %q; %s", r.Country, catalogue.SuggestCountry(r.Country))
		}
		r.Country = code
	}
	var err error
	if r.staging, err = newStaging(r.Country); err != nil {
		return r.report, err
	}
	defer r.staging.close()
	if err := r.read(ctx); err != nil {
		return r.report, err
	}
	if r.folder, err = openFolder(ctx, r.Content, r.DryRun); err != nil {
		return r.report, err
	}
	err = r.writeAll(ctx)
	if closing := r.folder.close(); err == nil {
		err = closing
	}
	return r.report, err
}

func (r *run) writeAll(ctx context.Context) error {
	r.staging.adoptMedia()
	match(r.staging.traditions, r.folder, r.origin)
	progress := r.Progress("Writing records")
	defer progress(0, 0)
	for done, stagedItem := range r.staging.traditions {
		if err := ctx.Err(); err != nil {
			return err
		}
		progress(done, len(r.staging.traditions))
		if err := r.write(ctx, stagedItem); err != nil {
			return err
		}
	}
	r.noteLeftovers()
	if len(r.fieldless) > 0 {
		r.report.note("the source", "these columns fill no field, and were kept in the front matter: "+
			strings.Join(slices.Sorted(maps.Keys(r.fieldless)), ", "))
	}
	return nil
}

// noteLeftovers tells of what the source has no more, which may have been made
// private there, and of media and item sets that found no item.
func (r *run) noteLeftovers() {
	for _, existing := range r.folder.records {
		if !existing.claimed && existing.entry.Origin == r.origin && !existing.draft {
			r.report.note(existing.file, "it is no longer in the source; delete it or make it a draft if it should go")
		}
	}
	for _, media := range r.staging.media {
		if !media.used {
			r.report.skip(media.name, fmt.Sprintf("it is media, and its item %q is not in this import", media.parent))
		}
	}
	for _, set := range r.staging.sets {
		if !set.used {
			r.report.skip(set.name, "it is an item set that is private, has no title, or has no public item in this import")
		}
	}
}
