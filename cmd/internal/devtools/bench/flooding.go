package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.org/atlas/cmd/internal/devtools/synthetic"
)

const longRecords = 4

// flooding times a cached page while the server is kept busy in each way, and while only the machine is.
func (b *bench) flooding(ctx context.Context) error {
	content, err := b.fresh()
	if err != nil {
		return err
	}
	err = synthetic.Write(content, b.Records, seed)
	for i := range longRecords {
		record := "---\ntitle: Long\n---\n" + strings.Repeat("- a\n", 262_000)
		err = errors.Join(err, os.WriteFile(filepath.Join(content, "traditions", fmt.Sprintf("long-%d.md", i)), []byte(record), 0o644))
	}
	if err != nil {
		return err
	}
	data, err := b.fresh()
	if err != nil {
		return err
	}
	results := make([][]flooded, len(floods))
	for range b.Rounds {
		for i, f := range floods {
			result, err := b.floodOnce(ctx, content, data, f)
			if err != nil {
				return fmt.Errorf("%s: %w", f.name, err)
			}
			results[i] = append(results[i], result)
		}
	}
	fmt.Printf("\n| A cached page, during | Median | 99th percentile | Ratio | The flood's answers a second | Peak memory |\n|---|---|---|---|---|---|\n")
	plain := medianOf(results[0], func(r flooded) float64 { return r.p99 })
	for i, f := range floods {
		of := func(part func(flooded) float64) float64 { return medianOf(results[i], part) }
		p99 := of(func(r flooded) float64 { return r.p99 })
		fmt.Printf("| %s | %.1f ms | %.1f ms | %.1f | %.0f | %.0f MB |\n", f.name, of(func(r flooded) float64 { return r.p50 }), p99, p99/plain,
			of(func(r flooded) float64 { return r.answered }), of(func(r flooded) float64 { return r.megabytes }))
	}
	return nil
}

type flooded struct{ p50, p99, answered, megabytes float64 }

// floodOnce has a server of its own, so that no flood finds what an earlier one left in the cache.
func (b *bench) floodOnce(ctx context.Context, content, data string, f flood) (result flooded, err error) {
	if _, err := timed(ctx, b.Atlas, "index", "--content", content, "--data", data); err != nil {
		return result, err
	}
	atlas, err := b.startAtlas(ctx, content, data)
	if err != nil {
		return result, err
	}
	defer atlas.stop()
	page := atlas.url + "/traditions/" + synthetic.Record(seed, 7).Slug
	if _, err := fetch(ctx, page); err != nil {
		return result, err
	}
	crowd := newCrowd(ctx, atlas.url)
	if err = f.start(crowd); err == nil {
		began, before := time.Now(), crowd.answered.Load()
		result.p50, result.p99, err = b.probeApart(ctx, page, 2*b.Seconds)
		result.answered = float64(crowd.answered.Load()-before) / time.Since(began).Seconds()
	}
	if err := errors.Join(err, crowd.disperse()); err != nil {
		return result, err
	}
	peak, err := atlas.peakMemory()
	result.megabytes = float64(peak) / 1e6
	return result, err
}
