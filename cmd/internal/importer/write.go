package importer

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/starter"
)

// pending is a record on its way into the folder.
type pending struct {
	*stagedItem
	item   exchange.Item
	record catalogue.Record
	// onDisk is the file that the item became before, and earlier its record.
	onDisk  []byte
	earlier catalogue.Record
	notes   []string
	groups  []catalogue.Group
}

func (d *pending) note(format string, values ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, values...))
}

// isOurs is true of a file that stands as an import of this item left it.
func (d *pending) isOurs() bool {
	if d.existing == nil {
		return true
	}
	return !d.cameAnotherWay() && d.onDisk != nil && d.existing.entry.Checksum == checksumOf(d.onDisk)
}

// cameAnotherWay is true where only one of the item and the record is from an
// export, which may hold edits that were made in another folder.
func (d *pending) cameAnotherWay() bool {
	e := d.existing.entry
	return e.Origin != 0 && e.ID != d.id && (e.Reach == asSlug || d.reach == asSlug)
}

func (r *run) write(ctx context.Context, a *stagedItem) (err error) {
	d := &pending{stagedItem: a}
	if d.item, err = r.staging.load(a); err != nil {
		return err
	}
	d.notes = d.item.Notes
	if d.record, err = r.staging.convert(d.item); err != nil {
		r.report.skip(d.item.Place, withWithheld(err.Error(), d.item))
		return nil
	}
	if id := idOf(d.item, d.record); id != "" && d.slug == "" {
		d.record.Extra[importedFrom] = id
	}
	r.place(d)
	if err := r.addMedia(ctx, d); err != nil {
		return err
	}
	if err := r.addGroups(d); err != nil {
		return err
	}
	data, problem := r.format(d)
	if problem != "" {
		r.report.skip(nameOf(d.item, d.record), problem)
		return nil
	}
	return r.commit(d, data)
}

// place gives the record the address that it had, or a free one.
func (r *run) place(d *pending) {
	if d.existing != nil {
		d.record.Slug, d.record.File = d.existing.slug, d.existing.file
		d.onDisk, _ = markdown.ReadFile(r.folder.root.FS(), d.record.File) // unreadable counts as edited
		d.earlier = markdown.ParseRecord(d.record.File, d.onDisk).Record
		return
	}
	wanted := cmp.Or(d.slug, catalogue.Slugify(d.record.Title))
	d.record.Slug = r.folder.freeSlug(wanted, func(slug string) bool {
		return slug != d.slug && (r.staging.slugs[slug] || starter.IsUnusableName(slug)) || r.folder.has("traditions/"+slug+".md")
	})
	if other := r.folder.bySlug[wanted]; other != nil {
		d.note("%s has the address %q; if they are one tradition, merge them", other.file, wanted)
	}
	d.record.File = "traditions/" + d.record.Slug + ".md"
	if !markdown.IsMarkdown(d.record.File) {
		d.moveIntoFolder()
	}
}

func (d *pending) moveIntoFolder() { d.record.File = "traditions/" + d.record.Slug + "/index.md" }

// format reads back what it would write, as the atlas will, so that a value
// which its field refuses is set aside now and not left as an error.
func (r *run) format(d *pending) (data []byte, problem string) {
	parsed := markdown.ParseRecord(d.record.File, markdown.Format(d.record))
	if parsed.Broken {
		worst := slices.IndexFunc(parsed.Problems, func(p catalogue.Problem) bool { return p.Severity == catalogue.Error })
		return nil, "its record would be refused: " + parsed.Problems[max(worst, 0)].Cause
	}
	d.record = parsed.Record
	problems := slices.DeleteFunc(parsed.Problems, func(p catalogue.Problem) bool { return p.Severity != catalogue.Error })
	if !d.item.IsExport() {
		hadRegion := d.record.Region != ""
		problems = append(problems, r.Vocabulary.Resolve(&d.record, parsed.Lines)...)
		if !hadRegion || d.record.Extra["unknown_region"] != nil {
			d.record.Region = "" // it follows from the country, also when that is corrected
		}
	}
	for _, p := range problems {
		d.note("%s; %s", p.Cause, p.Fix)
	}
	if data = markdown.Format(d.record); len(data) > markdown.MaxBytes {
		return nil, "its record would be over the limit of 1 MiB"
	}
	return data, ""
}

func (r *run) commit(d *pending, data []byte) error {
	file, same := d.record.File, d.existing != nil && checksumOf(data) == checksumOf(d.onDisk)
	switch {
	case same && !d.cameAnotherWay():
		r.report.Unchanged++
	case d.isOurs():
		if err := r.folder.write(file, bytes.NewReader(data)); err != nil {
			return err
		}
		r.report.wrote(file, d.existing != nil, d.record.Draft)
		for _, note := range d.notes {
			r.report.note(file, note)
		}
		if len(d.item.Withheld) > 0 {
			r.report.note(file, withheld(d.item))
		}
		r.countFieldless(d)
	case r.saysTheSame(d.earlier, d.record):
		r.report.Unchanged++
		return nil
	default:
		r.report.skip(file, whyLeftAlone(d))
		return nil
	}
	if d.existing == nil {
		d.existing = r.folder.add(d.record.Slug, file)
	}
	if err := r.folder.writeEntry(d.existing, entry{
		Slug: d.record.Slug, Checksum: checksumOf(data), Origin: r.origin,
		ID: d.id, Reach: d.reach, Title: d.title, Countries: d.countries, Fingerprint: d.fingerprint,
	}); err != nil || same {
		return err
	}
	return r.writeGroups(d)
}

// countFieldless gathers the headings that fill no field, one of which may be a slip.
func (r *run) countFieldless(d *pending) {
	const most = 50
	for key := range d.record.Extra {
		if !markdown.IsKeptOnPurpose(key) && !strings.HasPrefix(key, "unknown_") && !d.item.IsExport() && len(r.fieldless) < most {
			r.fieldless[key] = true
		}
	}
}

// saysTheSame compares records, whatever the layout of their files.
func (r *run) saysTheSame(a, b catalogue.Record) bool {
	r.Vocabulary.Resolve(&a, nil)
	r.Vocabulary.Resolve(&b, nil)
	return bytes.Equal(markdown.Format(a), markdown.Format(b))
}

func whyLeftAlone(d *pending) string {
	why := "it was edited since it was imported"
	if d.cameAnotherWay() || d.existing.entry.Origin == 0 {
		why = "it is already there, and differs from " + d.item.Place
	}
	why += "; to take the source's version, delete the file and import again"
	switch {
	case d.earlier.Draft:
	case d.record.Draft:
		why += ". THE SOURCE HAS IT AS PRIVATE, and here it is published"
	case len(d.item.Withheld) > 0:
		why += ". See that it shows none of the source's private values"
	}
	return why
}

func withheld(item exchange.Item) string {
	return "private values were left out of " + strings.Join(slices.Compact(slices.Sorted(slices.Values(item.Withheld))), ", ")
}

func withWithheld(reason string, item exchange.Item) string {
	if len(item.Withheld) > 0 {
		return reason + "; " + withheld(item)
	}
	return reason
}
