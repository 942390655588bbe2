package store

import (
	"maps"
	"reflect"

	"github.com/maypok86/otter/v2"

	"example.org/atlas/catalogue"
)

// recordCache keeps the records of one generation that are read most: each is on its
// own page, in its downloads and on many cards, and decoding it is much of their cost.
type recordCache struct {
	kept *otter.Cache[position, cachedRecord]
}

type cachedRecord struct {
	catalogue.Record
	bytes int
}

func newRecordCache(bytes uint64) recordCache {
	const overhead = 1 << 10
	return recordCache{otter.Must(&otter.Options[position, cachedRecord]{
		MaximumWeight: bytes,
		Weigher:       func(_ position, r cachedRecord) uint32 { return uint32(r.bytes + overhead) },
	})}
}

// get gives a record for each position, and the indices of those that are still to be read.
func (c recordCache) get(positions []position) (records []catalogue.Record, missing []int) {
	records = make([]catalogue.Record, len(positions))
	for i, at := range positions {
		if cached, found := c.kept.GetIfPresent(at); found {
			records[i] = withOwnLists(cached.Record)
		} else {
			missing = append(missing, i)
		}
	}
	return records, missing
}

func (c recordCache) put(at position, record catalogue.Record, bytes int) {
	c.kept.Set(at, cachedRecord{withOwnLists(record), bytes})
}

// withOwnLists lets a caller change a record's lists without changing the cache's.
func withOwnLists(record catalogue.Record) catalogue.Record {
	for _, field := range reflect.ValueOf(&record).Elem().Fields() {
		if field.Kind() == reflect.Slice && field.Len() > 0 {
			field.Set(reflect.AppendSlice(reflect.Zero(field.Type()), field))
		}
	}
	record.Extra = maps.Clone(record.Extra)
	return record
}
