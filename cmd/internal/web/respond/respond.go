package respond

import (
	"bytes"
	"encoding/json"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/basepath"
	"example.org/atlas/cmd/internal/web/cache"
)

// HTML answers with a component alone.
func (s *Site) HTML(c echo.Context, status int, component templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := component.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	c.Response().Header().Add("Vary", "HX-Request, HX-Request-Type, HX-History-Restore-Request")
	return Send(c, status, echo.MIMETextHTMLCharsetUTF8, basepath.HTML(bytes.Clone(buffer.Bytes()), s.Prefix))
}

// JSON answers with a value.
func JSON(c echo.Context, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return Send(c, status, echo.MIMEApplicationJSON, append(body, '\n'))
}

// Send answers with body, which it may keep. On a cached route the reply goes through the cache.
func Send(c echo.Context, status int, contentType string, body []byte) error {
	header := c.Response().Header()
	header.Set("Content-Type", contentType)
	header.Add("Vary", "Accept-Encoding")
	if header.Get("Cache-Control") == "" {
		header.Set("Cache-Control", "no-cache")
	}
	reply := cache.NewReply(status, header, body)
	if slot, cached := c.Get(replySlot).(**cache.Reply); cached {
		*slot = reply
	} else {
		reply.ServeHTTP(c.Response(), c.Request())
	}
	return nil
}
