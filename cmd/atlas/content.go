package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.org/atlas/catalogue"
	"example.org/atlas/content"
)

// openContent opens a content folder so that no path or link leads out of it.
// With no folder, it gives the built-in content.
func openContent(folder string, to *console) (fs.FS, error) {
	if folder == "" {
		if near := nearbyContent(); near != "" {
			fmt.Fprintf(to.err, "Using the built-in atlas, not the records in %s. To use those, add: --content %s\n", placeName(near), quotedPath(near))
		}
		return content.Files, nil
	}
	files := &rootedFolder{path: folder}
	err := files.reopen()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no folder %s; to start one, run: atlas init %s", folder, folder)
	}
	if err == nil && !isContent(folder) {
		fmt.Fprintf(to.err, "%s has no traditions folder, so it has no records.\n", folder)
	}
	return files, err
}

func isContent(folder string) bool {
	for _, name := range []string{"traditions", "Traditions"} {
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && info.IsDir() {
			return true
		}
	}
	return false
}

// nearbyContent finds the folder that a curator who names none must mean: the
// one they are in, or else the only one just below. It gives "" if there is none.
func nearbyContent() string {
	for _, folder := range []string{".", "..", filepath.Join("..", "..")} {
		here, _ := filepath.Abs(".")
		inside, _ := filepath.Abs(filepath.Join(folder, "traditions"))
		if isContent(folder) && (folder == "." || strings.HasPrefix(here, inside)) {
			return folder
		}
	}
	entries, _ := os.ReadDir(".") // nothing is found in a folder that cannot be listed
	var found []string
	for _, entry := range entries {
		// An exported site has a traditions folder too.
		if _, err := os.Stat(filepath.Join(entry.Name(), "index.html")); err != nil && isContent(entry.Name()) {
			found = append(found, entry.Name())
		}
	}
	if len(found) != 1 {
		return ""
	}
	return found[0]
}

// quotedPath gives a path as it must be typed in a shell.
func quotedPath(name string) string {
	if strings.ContainsAny(name, " '&()") {
		return `"` + name + `"`
	}
	return name
}

var errNoContent = errors.New("which content folder? Run this inside one, or add --content DIR. To start one, run: atlas init my-atlas")

// within names a problem's file as the shell and an editor will find it.
func within(folder string, problem catalogue.Problem) catalogue.Problem {
	problem.File = filepath.Join(folder, filepath.FromSlash(problem.File))
	return problem
}

func printProblems(to io.Writer, folder string, problems []catalogue.Problem) {
	for _, problem := range problems {
		fmt.Fprintln(to, within(folder, problem))
	}
}
