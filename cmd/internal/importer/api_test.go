package importer_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"example.org/atlas/cmd/internal/importer"
	"example.org/atlas/cmd/internal/importer/remote"
)

var key = remote.Key{Identity: "hush-identity", Credential: "hush-credential"}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// omeka answers as Omeka S does, down to repeating the key in its links.
func omeka(t *testing.T, files string) string {
	var requests atomic.Int32
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		home, query := "http://"+r.Host, r.URL.Query()
		if query.Get("key_identity") != key.Identity || query.Get("key_credential") != key.Credential {
			http.Error(w, "no key", http.StatusForbidden)
			return
		}
		if requests.Add(1)%3 == 0 {
			http.Error(w, "busy", http.StatusServiceUnavailable)
			return
		}
		switch r.URL.Path + query.Get("page") {
		case "/api/items":
			w.Header().Set("Link", fmt.Sprintf(`<%[1]s/api/items>; rel="first", <%[1]s/api/items?%[2]s&page=2>; rel="next"`, home, r.URL.RawQuery))
			fmt.Fprintf(w, `[{"@id": "%[1]s/api/items/1", "o:title": "Dara", "o:item_set": [{"@id": "%[1]s/api/item_sets/9"}],
				"o:media": [{"@id": "%[1]s/api/media/2"}, {"@id": "%[1]s/api/media/3"}, {"@id": "%[1]s/api/media/4"}]}]`, home)
		case "/api/items2":
			w.Header().Set("Link", `</api/items?page=2>; rel="next"`)
			fmt.Fprintf(w, `[{"@id": "%[1]s/api/items/1", "o:title": "Dara"}, {"@id": "%[1]s/api/items/5", "o:title": "Ayo"}]`, home)
		case "/api/media/2":
			fmt.Fprintf(w, `{"@id": "%[1]s/api/media/2", "@type": "o:Media", "o:item": {"@id": "%[1]s/api/items/1"}, "o:alt_text": "A board",
				"o:media_type": "image/tiff", "o:original_url": "%[2]s/a.tif", "o:thumbnail_urls": {"large": "%[2]s/a.jpg"}}`, home, files)
		case "/api/media/3":
			fmt.Fprintf(w, `{"@type": "o:Media", "o:is_public": false, "o:original_url": "%s/hush.png"}`, files)
		case "/api/item_sets/9":
			_, _ = io.WriteString(w, `{"@type": "o:ItemSet", "o:title": "Sand games", "dcterms:description": ["Played in sand."]}`)
		default:
			http.NotFound(w, r)
		}
	})
}

// stranger is another host, which must never see the key.
func stranger(t *testing.T, body string, requests *atomic.Int32) string {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); strings.Contains(fmt.Sprint(r.URL, r.Header), "hush") || r.Header.Get("Authorization") != "" {
			t.Errorf("another host was sent %v %v", r.URL, r.Header)
		}
		_, _ = io.WriteString(w, body)
	})
}

func TestAnAPIIsReadThroughItsPagesAndFailures(t *testing.T) {
	d := newWorkspace(t)
	d.options.Key, d.options.Timeout = key, time.Second
	var downloads atomic.Int32
	address := omeka(t, stranger(t, picture(), &downloads)) + "/api/items"
	report := d.run(address, "2 written", "404 Not Found", "Pictures not downloaded: 1")
	d.expectSlugs("ayo", "dara")
	d.expectIn(d.files()["collections/sand-games.md"], "Played in sand.")
	if downloads.Load() != 0 {
		t.Error("a picture was downloaded unasked")
	}

	d.options.Key, d.options.Pictures = remote.Key{}, true
	address += "?key_identity=hush-identity&key_credential=hush-credential"
	report += d.run(address, "1 written, 1 unchanged") + d.run(address, "0 written, 2 unchanged")
	images := d.record("dara.md").Images
	if len(images) != 1 || d.files()["traditions/"+images[0].File] != picture() || downloads.Load() != 1 {
		t.Errorf("%d downloads gave %+v", downloads.Load(), images)
	}
	d.expectNowhere("hush", report)
}

func TestTheKeyFollowsNoLinkOrRedirectToAnotherHost(t *testing.T) {
	var requests atomic.Int32
	other := stranger(t, `[{"o:id": 2, "o:title": "Ayo"}]`, &requests)
	home := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, other+"/?"+r.URL.RawQuery, http.StatusFound)
			return
		}
		w.Header().Set("Link", "<"+other+"/?"+r.URL.RawQuery+`>; rel="next"`)
		fmt.Fprintf(w, `[{"o:id": 1, "o:title": "Dara", "o:media": [{"@id": "%s/api/media/1?%s"}]}]`, other, r.URL.RawQuery)
	})
	d := newWorkspace(t)
	d.options.Key = key
	home = strings.Replace(home, "//", "//user:hush-password@", 1)
	d.expectNowhere("hush", d.run(home+"/api/items", "2 written", "another host"), d.run(home+"/moved", "1 unchanged"))
	if requests.Load() != 2 {
		t.Errorf("the other host had %d requests", requests.Load())
	}
}

func TestADownloadThatIsCutShortStillArrives(t *testing.T) {
	var requests atomic.Int32
	d := newWorkspace(t)
	d.options.Timeout = time.Second
	d.run(serve(t, func(w http.ResponseWriter, _ *http.Request) {
		const items = `[{"o:title": "Dara"}]`
		switch requests.Add(1) {
		case 1:
			w.Header().Set("Content-Length", fmt.Sprint(len(items)))
			_, _ = io.WriteString(w, items[:9])
		case 2:
			w.WriteHeader(http.StatusRequestTimeout)
		default:
			_, _ = io.WriteString(w, items)
		}
	}), "1 written")
}

func TestAServerThatFailsIsNamedAndNothingIsWritten(t *testing.T) {
	for want, fail := range map[string]http.HandlerFunc{
		"keeps answering 500": func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.URL.String(), 500) },
		"403 Forbidden":       func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.URL.String(), http.StatusForbidden) },
		"timed out": func(w http.ResponseWriter, r *http.Request) {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		},
		"limit of 512 MiB": func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", fmt.Sprint(importer.MaxBytes+1))
		},
		"unexpected EOF": func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "9") },
		"no header row": func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.WriteString(w, "Sorry, no page "+r.URL.String())
		},
	} {
		d := newWorkspace(t)
		d.options.Key, d.options.Timeout = key, time.Second
		if want == "timed out" {
			d.options.Timeout = 200 * time.Millisecond
		}
		report, err := d.try(serve(t, func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("page") {
				fail(w, r)
				return
			}
			w.Header().Set("Link", `<?page=2>; rel="next"`)
			_, _ = io.WriteString(w, `[{"o:title": "Dara"}]`)
		}))
		d.expectIn(fmt.Sprint(err), want)
		d.expectNowhere("hush", report, fmt.Sprint(err))
		d.expectSlugs()
	}
}
