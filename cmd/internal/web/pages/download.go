package pages

import (
	"mime"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/citation"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
)

// download is a form in which a record can be taken away.
type download struct {
	extension, label, contentType string
	write                         func(echo.Context, *view.Atlas, catalogue.Record) []byte
}

var downloads = []download{
	{".bib", "BibTeX", "application/x-bibtex; charset=utf-8", func(c echo.Context, a *view.Atlas, r catalogue.Record) []byte {
		return []byte(citationOf(c, a, r).BibTeX())
	}},
	{".ris", "RIS", "application/x-research-info-systems; charset=utf-8", func(c echo.Context, a *view.Atlas, r catalogue.Record) []byte {
		return []byte(citationOf(c, a, r).RIS())
	}},
	{".md", "Markdown", "text/markdown; charset=utf-8", func(_ echo.Context, _ *view.Atlas, r catalogue.Record) []byte {
		return markdown.Format(r)
	}},
	{".jsonld", "Dublin Core JSON-LD", "application/ld+json", func(c echo.Context, a *view.Atlas, r catalogue.Record) []byte {
		return a.Resource(c, r).JSONLD()
	}},
}

func (d download) url(slug string) string { return "/records/" + url.PathEscape(slug) + d.extension }

func downloadsOf(r catalogue.Record) []templates.Link {
	return view.Each(downloads, func(d download) templates.Link { return templates.Link{Text: d.label, URL: d.url(r.Slug)} })
}

func sendDownload(c echo.Context, a *view.Atlas) error {
	file := request.Param(c, "file")
	at := slices.IndexFunc(downloads, func(d download) bool { return d.extension == path.Ext(file) })
	if at < 0 {
		return echo.ErrNotFound
	}
	form := downloads[at]
	return a.WithRecord(c, strings.TrimSuffix(file, form.extension), form.url, func(r catalogue.Record) error {
		c.Response().Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file}))
		return respond.Send(c, http.StatusOK, form.contentType, form.write(c, a, r))
	})
}

func citationOf(c echo.Context, a *view.Atlas, r catalogue.Record) citation.Citation {
	cited := citation.Citation{Record: r, URL: a.Site.Address(c, view.RecordURL(r.Slug)), Site: a.Settings.Title}
	if !a.Site.Static { // the day of an export is not the day of reading
		cited.Accessed = time.Now().UTC()
	}
	return cited
}
