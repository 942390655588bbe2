package importer_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.org/atlas/cmd/internal/importer/remote"
)

// omekaS has a public item that links to a public and a private one outside its
// set. Like the real thing, it answers a wrong key as it does a stranger.
func omekaS(t *testing.T) string {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		signedIn := r.URL.Query().Get("key_credential") == key.Credential
		link := func(id int, title string) string {
			return fmt.Sprintf(`{"value_resource_id": %[1]d, "@id": "http://%[2]s/api/items/%[1]d", "display_title": %[3]q}`, id, r.Host, title)
		}
		switch links := link(2, "A guild"); {
		case r.URL.Path == "/api/items":
			if signedIn {
				links += "," + link(3, "A secret elder")
			}
			fmt.Fprintf(w, `[{"o:id": 1, "o:is_public": true, "o:title": "Pegs", "dcterms:contributor": [%s]}]`, links)
		case r.URL.Path == "/api/items/2":
			_, _ = io.WriteString(w, `{"o:id": 2, "o:is_public": true, "o:title": "A guild"}`)
		case r.URL.Path == "/api/items/3" && signedIn:
			_, _ = io.WriteString(w, `{"o:id": 3, "o:is_public": false, "o:title": "A secret elder"}`)
		case r.URL.Path == "/api/users" && signedIn:
			_, _ = io.WriteString(w, `[{"o:id": 1}]`)
		default:
			http.Error(w, "permission denied", http.StatusForbidden)
		}
	})
}

func TestALinkOutsideTheImportIsShownOnlyIfAStrangerSeesIt(t *testing.T) {
	address := omekaS(t) + "/api/items?item_set_id=3"
	for _, key := range []remote.Key{key, {}} {
		d := newWorkspace(t)
		d.options.Key = key
		report := d.run(address)
		d.expectIn(d.files()["traditions/pegs.md"], "contributors: [A guild]")
		d.expectNowhere("secret", report)
		d.expectNotIn(report, "key")
		d.expectSlugs("pegs")
	}
}

func TestAWrongKeyIsTold(t *testing.T) {
	d := newWorkspace(t)
	d.options.Key = remote.Key{Identity: key.Identity, Credential: "hush-mistyped"}
	d.refuse(omekaS(t)+"/api/items", "does not accept the key")
	answersAll := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `[{"o:title": "Pegs"}]`) })
	d.expectNowhere("hush", d.run(answersAll+"/api/items", "the key may be wrong"))
}

func classicTexts(namesAndTexts ...string) string {
	var texts []string
	for i := 0; i < len(namesAndTexts); i += 2 {
		texts = append(texts, fmt.Sprintf(`{"element": {"name": %q}, "text": %q}`, namesAndTexts[i], namesAndTexts[i+1]))
	}
	return `"element_texts": [` + strings.Join(texts, ",") + "]"
}

func TestOmekaClassicReadsFromAFile(t *testing.T) {
	d := newWorkspace(t)
	d.run(d.save("items.json", `[
		{"id": 1, "public": true, "collection": {"id": 1}, "tags": [{"name": "sand"}], `+
		classicTexts("Title", "Pegs", "Description", "<p>A <em>race</em> &amp; more.</p>", "Date", "1910", "Original Format", "Wood")+`},
		{"id": 2, "public": false, `+classicTexts("Title", "Rite")+`},
		{"id": 1, "public": true, "items": {"count": 1}, `+classicTexts("Title", "Sand games")+`},
		{"id": 1, "item": {"id": 1}, "file_urls": {"original": "https://a.example/a.jpg"}, "element_texts": []}]`), "2 written, 0 unchanged, 0 skipped")
	d.expectIn(d.files()["traditions/pegs.md"], "summary: A race & more.", `dcterms:date: "1910"`, "original_format: Wood",
		"tags: sand", "collections: [sand-games]", "address: https://a.example/a.jpg")
	d.expectNotIn(d.published(), "Rite")
}

func TestOmekaClassicReadsFromItsAPI(t *testing.T) {
	var downloads atomic.Int32
	files := stranger(t, picture(), &downloads)
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		api, query := "http://"+r.Host+"/api", r.URL.Query()
		if query.Get("key") != "hush-classic" {
			http.Error(w, `{"message": "Invalid key."}`, http.StatusForbidden)
			return
		}
		if !query.Has("page") {
			w.Header().Set("Link", "<?"+r.URL.RawQuery+`&page=2>; rel="next"`)
		}
		switch r.URL.Path + query.Get("page") {
		case "/api/items":
			fmt.Fprintf(w, `[{"id": 1, "url": "%[1]s/items/1", "public": true, "collection": {"id": 1, "url": "%[1]s/collections/1"},
				"files": {"count": 2, "url": "%[1]s/files?item=1"}, %[2]s}]`, api, classicTexts("Title", "Pegs"))
		case "/api/items2":
			fmt.Fprintf(w, `[{"id": 2, "url": "%[1]s/items/2", "public": true, "collection": {"id": 2, "url": "%[1]s/collections/2"},
				"files": {"count": 0, "url": "%[1]s/files?item=2"}, %[2]s}]`, api, classicTexts("Title", "Cups"))
		case "/api/collections/1":
			fmt.Fprintf(w, `{"id": 1, "public": true, "items": {"count": 1}, %s}`, classicTexts("Title", "Sand games"))
		case "/api/collections/2":
			fmt.Fprintf(w, `{"id": 2, "public": false, "items": {"count": 1}, %s}`, classicTexts("Title", "hush"))
		case "/api/files", "/api/files2":
			fmt.Fprintf(w, `[{"id": 1%[3]s, "url": "%[1]s/files/1%[3]s", "item": {"id": 1, "url": "%[1]s/items/1"}, "mime_type": "image/png",
				"file_urls": {"original": "%[2]s/a%[3]s.png"}, "element_texts": []}]`, api, files, query.Get("page"))
		}
	})
	d := newWorkspace(t)
	d.options.Pictures = true
	d.refuse(site+"/api/items?key=hush-mistyped", "is the key right?")
	report := d.run(site+"/api/items?key=hush-classic", "2 written", "Pictures brought in: 2")
	d.options.Key.Classic = "hush-classic"
	d.expectNowhere("hush", report, d.run(site+"/api/items", "2 unchanged"))
	d.expectIn(d.files()["traditions/pegs/index.md"], "collections: [sand-games]")
}
