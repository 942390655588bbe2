package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)licen[cs]e|^copying|^notice|^patents`)

// thirdPartyLicences joins the licences of everything in the binary, and fails if one has none.
func thirdPartyLicences(environment []string) ([]byte, error) {
	folders, err := goWorks(environment)
	if err != nil {
		return nil, err
	}
	if err := addBrowserWorks(folders); err != nil {
		return nil, err
	}
	var text []byte
	for _, work := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(folders[work])
		if err != nil {
			return nil, err
		}
		entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceName.MatchString(e.Name()) })
		if len(entries) == 0 {
			return nil, fmt.Errorf("%s has no licence file", work)
		}
		for _, entry := range entries {
			licence, err := os.ReadFile(filepath.Join(folders[work], entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "==== %s: %s ====\n\n%s\n\n", work, entry.Name(), licence)
		}
	}
	return text, nil
}

// goWorks gives the folder of Go itself, and of each module that the binary links.
func goWorks(environment []string) (map[string]string, error) {
	root, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		root = filepath.Dir(root) // where Homebrew keeps it
	}
	folders := map[string]string{"Go": root}
	modules, err := runGo(environment, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", "./cmd/atlas")
	for line := range strings.Lines(modules) {
		if work, folder, found := strings.Cut(strings.TrimSpace(line), "\t"); found {
			folders[work] = folder
		}
	}
	return folders, err
}

func addBrowserWorks(folders map[string]string) error {
	manifest, err := os.ReadFile("static/package.json")
	if err != nil {
		return err
	}
	var listed struct{ Dependencies, DevDependencies map[string]string }
	if err := json.Unmarshal(manifest, &listed); err != nil {
		return err
	}
	// Only a tool reads it, but the map's outlines come from it.
	listed.Dependencies["world-atlas"] = listed.DevDependencies["world-atlas"]
	for name, version := range listed.Dependencies {
		folders[name+" "+version] = filepath.Join("static", "node_modules", name)
	}
	return nil
}
