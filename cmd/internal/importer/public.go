package importer

import (
	"reflect"

	"example.org/atlas/catalogue/exchange"
	"example.org/atlas/catalogue/markdown"
)

// countFields tells the report which of a record's fields readers will get.
func (r *run) countFields(d *pending, data []byte) {
	record := d.record
	if len(r.privacy.Fields) > 0 || r.privacy.Closed {
		parsed := r.privacy.ParseRecord(record.File, data)
		record = parsed.Record
		addNames(r.report.Withheld, parsed.Withheld...)
	}
	for _, field := range exchange.Fields() {
		if field.Name != "slug" && reflect.ValueOf(field.Of(record)).Elem().Len() > 0 {
			addNames(r.report.Public, field.Name)
		}
	}
	for key := range record.Extra {
		addNames(r.report.PublicOwn, key)
	}
	// A child row's columns stand within media, and may be in no other row.
	media, _ := record.Extra["media"].([]any)
	for _, medium := range media {
		parts, _ := medium.(map[string]any)
		for key := range parts {
			addNames(r.report.PublicInMedia, key)
		}
	}
	addNames(r.report.LeftOut, d.item.Withheld...)
}

func addNames(set map[string]bool, names ...string) {
	for _, name := range names {
		set[name] = true
	}
}

// keepPrivate gives a record from an export the private fields of the one that
// it updates, since an export has none. It reports false if that one holds more
// that an export lacks: a comment, or one of the atlas's own fields.
func (r *run) keepPrivate(d *pending) bool {
	public := r.privacy.ParseRecord(d.record.File, d.onDisk).Record
	for key, value := range d.earlier.Extra {
		now, given := d.record.Extra[key]
		if shown, isShown := public.Extra[key]; !isShown && !given || reflect.DeepEqual(now, shown) {
			d.record.Extra[key] = value
		} else if isShown && !reflect.DeepEqual(shown, value) {
			return false
		}
	}
	public.Extra = d.earlier.Extra
	return reflect.DeepEqual(markdown.Format(public), markdown.Format(d.earlier))
}
