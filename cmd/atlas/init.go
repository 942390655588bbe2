package main

import (
	"fmt"

	"example.org/atlas/cmd/internal/starter"
)

type initCommand struct {
	Dir   string `arg:"" help:"The folder to write. It is made if need be."`
	Empty bool   `help:"Leave out the starter records."`
}

func (initCommand) Help() string {
	return `The folder gets a site.md of its own, and the built-in records to learn from, keep or delete. Nothing is overwritten.

Example:

	atlas init my-atlas --empty`
}

func (c initCommand) Run(to *console) error {
	if err := starter.WriteFolder(c.Dir, c.Empty); err != nil {
		return err
	}
	fmt.Fprintf(to.out, `Started an atlas in %s. Its name and its about page are in site.md.

Next:
  cd %s
  atlas new "The name of a tradition"
  atlas serve --watch
`, placeName(c.Dir), quotedPath(c.Dir))
	return nil
}
