package main

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/games/all"
)

type indexCommand struct {
	Content string `placeholder:"DIR" help:"The content folder. Without it, the built-in atlas."`
	Data    string `placeholder:"DIR" default:"atlas-data" help:"Where the databases are kept (default: ${default})."`
}

func (indexCommand) Help() string {
	return `Only files that changed are read. A broken file is reported and left out; use "atlas check" to fail on one.

Example:

	atlas index --content my-atlas --data /var/lib/atlas`
}

func (c indexCommand) Run(ctx context.Context, to *console) error {
	files, err := openContent(c.Content, to)
	if err != nil {
		return err
	}
	ix, err := index.Open(ctx, c.Data, index.Options{Content: files, Games: all.Games().IDs(), Progress: to.progress("Indexing")})
	if err != nil {
		return err
	}
	defer ix.Close()
	report, err := ix.Update(ctx)
	if err != nil {
		return err
	}
	printProblems(to.err, c.Content, report.Problems)
	fmt.Fprintf(to.out, "%s in the catalogue. Files: %d added, %d changed, %d removed.\n",
		english.Plural(report.Records, "record", ""), report.Added, report.Changed, report.Removed)
	return nil
}
