package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/basepath"
	"example.org/atlas/static"
	"example.org/atlas/templates"
)

// fromHtmx is false when htmx goes Back, for which it needs the page as any visitor gets it.
func fromHtmx(r *http.Request) bool {
	return r.Header.Get("Hx-Request") == "true" && r.Header.Get("Hx-History-Restore-Request") == ""
}

// wantsFragment reports whether htmx asked for a part of a page.
func wantsFragment(r *http.Request) bool {
	return fromHtmx(r) && r.Header.Get("Hx-Request-Type") != "full"
}

// show answers with a whole page, filling in what all pages share.
func (s *Server) show(c echo.Context, status int, page templates.Page, body templ.Component) error {
	view, err := s.overview(c)
	if err != nil {
		return err
	}
	page.Site = view.site
	page.Assets = assetsURL()
	page.Scripted = static.Built()
	page.Static = s.Static
	s.addPreview(c, &page)
	if page.Canonical == "" {
		page.Canonical = s.address(c, c.Request().URL.EscapedPath())
	}
	return s.fragment(c, status, templates.Layout(page, body))
}

var pageBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// fragment answers with a component alone.
func (s *Server) fragment(c echo.Context, status int, component templ.Component) error {
	buffer := pageBuffers.Get().(*bytes.Buffer)
	defer pageBuffers.Put(buffer)
	buffer.Reset()
	if err := component.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	c.Response().Header().Add("Vary", "HX-Request, HX-Request-Type, HX-History-Restore-Request")
	return s.send(c, status, echo.MIMETextHTMLCharsetUTF8, basepath.HTML(bytes.Clone(buffer.Bytes()), s.prefix))
}

func (s *Server) sendJSON(c echo.Context, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return s.send(c, status, echo.MIMEApplicationJSON, append(body, '\n'))
}

// send answers with body, which it may keep. On a cached route it stores the
// reply, unless the handler set Cache-Control to no-store.
func (s *Server) send(c echo.Context, status int, contentType string, body []byte) error {
	header := c.Response().Header()
	header.Set("Content-Type", contentType)
	header.Add("Vary", "Accept-Encoding")
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "no-cache")
	}
	answer := &reply{status: status, header: header, body: body}
	slot, keep := c.Get(cacheSlotName).(cacheSlot)
	keep = keep && status == http.StatusOK && header.Get("Cache-Control") != "no-store"
	if keep || accepts(c.Request(), "gzip") {
		answer.compress()
	}
	if keep {
		answer.etag = etagOf(body)
		header.Set("Etag", answer.etag)
		answer.header = header.Clone()
		s.cache.put(slot.key, slot.generation, answer)
	}
	answer.write(c.Response(), c.Request())
	return nil
}

// param reads a part of the path. Echo leaves it escaped when the client escaped it in an unusual way.
func param(c echo.Context, name string) string {
	value := c.Param(name)
	if c.Request().URL.RawPath != "" {
		if plain, err := url.PathUnescape(value); err == nil {
			return plain
		}
	}
	return value
}
