package web

import (
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.org/atlas/cmd/internal/export/records"
	"example.org/atlas/cmd/internal/export/staticsite"
	"example.org/atlas/cmd/internal/index/indextest"
	"example.org/atlas/games/all"
)

// Each private place has a marker of its own. Search may fold its case.
var privateMarker = regexp.MustCompile(`hush-?\w+`)

func drawing(words string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><text>` + words + `</text></svg>`
}

var archive = map[string]string{
	"site.md": `---
title: Ours # hushSiteYAML
private_fields: [Informant phone, contributors, provenance, keeper.home, donor]
note: hushSiteField
---
About. %%hushAbout%% ![[open.svg]]
<!-- hushAboutUnclosed`,
	"collections/pegs.md": "# Pegs {% comment %}hushGroupTitle{% endcomment %}\n\nOpen. <!-- hushGroup ![](/uploads/hidden.svg) -->",
	"traditions/pegs/index.md": `---
# hushYAML
title: Pegs
rights: Ours # hushYAMLAfterValue
countries: NG
collections: pegs
game: dara
former_slugs: old-pegs
town: Openville
informant_phone: hushOwnField
contributors: [hushBuiltIn]
dcterms:contributor: {text: hushTermOfBuiltIn, url: "https://example.org/hushAddress"}
dcterms:provenance: hushTerm
keeper: {name: Open, home: hushNested}
sources: [{title: A talk, donor: hushInSource}]
---
Open. %%hushObsidian%% ![Open](/uploads/open.svg) [[rite]] [the rite](rite.md)

## How to play
- Set a peg. <!-- hushInRule -->
{% comment %}
- hushJekyll ![hushAlt](hushPictureName.svg) ![[hidden.svg]]
{% endcomment %}

[//]: # (hushDefinition)

%% hushUnclosed

## hushHeading`,
	"traditions/pegs/hushPictureName.svg": drawing("hushPictureInComment"),
	"traditions/pegs/consent.txt":         "hushFileBeside",
	"traditions/rite.md":                  "---\ntitle: hushDraft\ndraft: true\ncollections: hushDraftsCollection\nhushDraftsField: a\n---\nhushDraftText ![](/uploads/hidden.svg)",
	"traditions/held.md":                  "---\ntitle: hushHeldBack\nprivate: true\n---\n",
	"traditions/broken.md":                "---\ntitle: hushBroken\ndraft: [\nx: [\n---\n",
	"uploads/open.svg":                    drawing("Openpicture"),
	"uploads/hidden.svg":                  drawing("hushUpload"),
	"uploads/unnamed.svg":                 drawing("hushUnnamedUpload"),
}

// routeValues fill each route's parameters, and routeQueries follow each path.
var (
	routeValues = []string{
		"pegs", "rite", "held", "broken", "dara", "ng", "1", "_", "collection_pegs", "pegs.md", "pegs.jsonld", "pegs.bib", "pegs.ris", "rite.md",
		"hidden.svg", "consent.txt", "index.md",
	}
	routeQueries = []string{
		"", "?q=pegs", "?q=open", "?q=hush", "?verb=ListRecords&metadataPrefix=oai_dc", "?verb=ListSets", "?verb=Identify",
	}
	routeParameter = regexp.MustCompile(`:\w+|\*`)
)

func TestNothingPrivateReachesAnyRouteOrExport(t *testing.T) {
	content := indextest.Files(archive)
	found := map[string]bool{} // the outputs that were seen to hold what is public
	inspect := func(output, name, text string) {
		// A search repeats the word "hush" that it was asked for, which is no marker.
		if marker := privateMarker.FindString(strings.ToLower(text)); marker != "" {
			t.Errorf("%s has %s", name, marker)
		}
		for _, public := range []string{"Openville", "Openpicture"} {
			found[output+" "+public] = found[output+" "+public] || strings.Contains(text, public)
		}
	}

	site := newSite(t, content)
	for _, address := range addressesOfEveryRoute(site) {
		answer := site.ask(http.MethodGet, address, "")
		inspect("server", address, fmt.Sprint(answer.Header(), answer.Body))
	}
	for _, marker := range privateMarker.FindAllString(fmt.Sprint(archive), -1) {
		if answer := site.expect(http.StatusOK, "/api/search?q="+marker).Body.String(); strings.Contains(answer, "Pegs") {
			t.Errorf("a search for %s finds %s", marker, answer)
		}
	}

	out := t.TempDir()
	exportEveryFormat(t, content, out)
	must(t, fs.WalkDir(os.DirFS(out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, "site/static/") { // those are built into the program
			return err
		}
		data, err := os.ReadFile(filepath.Join(out, name))
		output, _, _ := strings.Cut(name, "/")
		inspect(output, name, name+" "+string(data))
		return err
	}))
	for _, output := range []string{"server", "site", "csv", "omeka"} {
		if !found[output+" Openville"] || !found[output+" Openpicture"] {
			t.Errorf("%s lacks the public field or picture: %v", output, found)
		}
	}
}

func addressesOfEveryRoute(site testSite) []string {
	addresses := []string{"/uploads/hidden.svg", "/uploads/unnamed.svg", "/traditions/pegs/consent.txt", "/site.md"}
	addresses = append(addresses, site.page("/traditions/pegs").Find(".prose img").AttrOr("src", "/"))
	for _, route := range site.site.Router.Routes() {
		switch {
		case route.Method != http.MethodGet:
		case routeParameter.MatchString(route.Path):
			for _, value := range routeValues {
				addresses = append(addresses, routeParameter.ReplaceAllString(route.Path, value))
			}
		default:
			for _, query := range routeQueries {
				addresses = append(addresses, route.Path+query)
			}
		}
	}
	return addresses
}

func exportEveryFormat(t *testing.T, content fs.FS, out string) {
	for _, format := range []string{"csv", "omeka"} {
		_, err := records.Run(t.Context(), records.Options{Content: content, Games: all.Games().IDs(), Format: format, Out: filepath.Join(out, format, "export")})
		must(t, err)
	}
	static := newSite(t, content, func(options *Options) { options.Static, options.BaseURL = true, "https://example.org/" })
	starts, err := static.ExportStarts(t.Context())
	must(t, err)
	_, err = staticsite.Export(t.Context(), staticsite.Options{Handler: static, Starts: starts, Out: filepath.Join(out, "site")})
	must(t, err)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
