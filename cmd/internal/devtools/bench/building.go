package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/devtools/synthetic"
)

//go:embed hugo
var hugoSite embed.FS

// round is one measurement of each way to build. They take turns, so that a busy moment falls on all alike.
type round struct {
	hugo, index, export, unchanged, edited time.Duration
	hugoOutput, exportOutput               string
}

func (b *bench) building(ctx context.Context) error {
	content, err := b.content(b.Records)
	if err != nil {
		return err
	}
	if err := os.CopyFS(b.scratch, hugoSite); err != nil {
		return err
	}
	rounds := make([]round, b.Rounds)
	for i := range rounds {
		if rounds[i], err = b.buildOnce(ctx, content, i); err != nil {
			return err
		}
	}
	seconds := func(of func(round) time.Duration) float64 {
		return medianOf(rounds, of).Seconds()
	}
	hugo, index := seconds(func(r round) time.Duration { return r.hugo }), seconds(func(r round) time.Duration { return r.index })
	row := func(name string, took, rival float64, whose string) {
		fmt.Printf("| %s | %.2f s | %.2f of %s |\n", name, took, took/rival, whose)
	}
	version, err := exec.CommandContext(ctx, "hugo", "version").Output()
	if err != nil {
		return err
	}
	release, _, _ := strings.Cut(strings.Join(strings.Fields(string(version))[:2], " "), "-")
	fmt.Printf("\n| %d records | Time | Ratio |\n|---|---|---|\n", b.Records)
	fmt.Printf("| %s | %.2f s | |\n", release, hugo)
	row("`atlas index`", index, hugo, "Hugo")
	row("`atlas export --format site`", seconds(func(r round) time.Duration { return r.export }), hugo, "Hugo")
	row("starting with nothing changed", seconds(func(r round) time.Duration { return r.unchanged }), index, "the index")
	row("taking in one edit", seconds(func(r round) time.Duration { return r.edited }), index, "the index")
	fmt.Printf("\nHugo wrote %s, and the export %s.\n", rounds[0].hugoOutput, rounds[0].exportOutput)
	return nil
}

func (b *bench) buildOnce(ctx context.Context, content string, number int) (r round, err error) {
	folder, err := b.fresh()
	if err != nil {
		return r, err
	}
	hugo, export, data := filepath.Join(folder, "hugo"), filepath.Join(folder, "export"), filepath.Join(folder, "data")
	index := []string{"index", "--content", content, "--data", data}
	if r.hugo, err = timed(ctx, "hugo", "--source", filepath.Join(b.scratch, "hugo"), "--contentDir", content, "--destination", hugo); err != nil {
		return r, err
	}
	if r.export, err = timed(ctx, b.Atlas, "export", "--format", "site", "--content", content, "--out", export, "--base-url", "https://example.org/"); err != nil {
		return r, err
	}
	if r.index, err = timed(ctx, b.Atlas, index...); err != nil {
		return r, err
	}
	atlas, err := b.startAtlas(ctx, content, data)
	if err != nil {
		return r, err
	}
	r.unchanged = atlas.ready
	atlas.stop()

	edited := synthetic.Record(seed, 1)
	edited.Body += fmt.Sprintf(" Edit %d.", number)
	if err := os.WriteFile(filepath.Join(content, edited.File), markdown.Format(edited), 0o644); err != nil {
		return r, err
	}
	if r.edited, err = timed(ctx, b.Atlas, index...); err != nil {
		return r, err
	}
	if r.hugoOutput, err = weigh(hugo); err != nil {
		return r, err
	}
	r.exportOutput, err = weigh(export)
	return r, err
}

func weigh(folder string) (string, error) {
	var files, bytes int64
	err := filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			files, bytes = files+1, bytes+info.Size()
		}
		return err
	})
	return fmt.Sprintf("%d files of %d MB", files, bytes/1e6), err
}
