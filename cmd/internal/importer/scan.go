package importer

import (
	"cmp"
	"context"
	"io/fs"
	"strings"

	"example.org/atlas/catalogue/markdown"
)

// scan notes who each record of the folder is, and holds on to no more of it.
func (f *folder) scan(ctx context.Context) error {
	content := f.root.FS()
	entries, err := readLog(content)
	if err != nil {
		return err
	}
	checksums := map[*existing]digest{}
	err = fs.WalkDir(content, ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		if found.IsDir() && name != "." && (markdown.IsLitter(found.Name()) || strings.Count(name, "/") > 1) {
			return fs.SkipDir
		}
		switch file, _ := markdown.Identify(name); file.Role {
		case markdown.GroupFile:
			f.groups[markdown.File{Kind: file.Kind, Slug: file.Slug}] = true
		case markdown.RecordFile:
			// A file that cannot be read still holds its address.
			data, _ := markdown.ReadFile(content, name)
			if r := f.index(markdown.ParseRecord(name, data), entries); !r.entry.isKnown() {
				checksums[r] = checksumOf(data)
			}
		}
		return nil
	})
	f.followRenames(entries, checksums)
	return err
}

// index takes a record's entry out of the import log's.
func (f *folder) index(parsed markdown.Parsed, entries map[string]entry) *existing {
	record := parsed.Record
	id, _ := record.Extra[importedFrom].(string)
	r := &existing{identity: identityOf(id, record), slug: record.Slug, file: record.File, draft: record.Draft}
	r.inFile = r.identity
	f.records, f.bySlug[r.slug] = append(f.records, r), r
	for _, slug := range append([]string{r.slug}, record.FormerSlugs...) {
		if f.bySlug[slug] == nil {
			f.bySlug[slug] = r
		}
		if e, ok := entries[slug]; ok && !r.entry.isKnown() && f.bySlug[slug] == r {
			r.recall(e)
			delete(entries, slug)
		}
	}
	return r
}

// followRenames gives the entries that are left to the files that they became.
func (f *folder) followRenames(entries map[string]entry, checksums map[*existing]digest) {
	left := map[digest]entry{}
	for _, e := range entries {
		left[e.Checksum], left[e.ID] = e, e
	}
	delete(left, 0)
	for r, checksum := range checksums {
		if e, ok := left[checksum]; ok {
			r.recall(e)
		} else if e, ok := left[r.id]; ok {
			r.recall(e)
		}
	}
}

// recall knows a record by its item, which edits do not change.
func (r *existing) recall(e entry) { r.entry, r.identity = e, e.identity() }
