package offline

import (
	"io"
	"net/http"
	"strconv"

	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/assets"
	"example.org/atlas/cmd/internal/web/cache"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/static"
)

func engineURL() string { return assets.URL() + "engine/engine.wasm" }

// negotiatedEngine sends the WebAssembly in the smallest encoding that the client takes.
func negotiatedEngine(c echo.Context) error {
	header := c.Response().Header()
	header.Add("Vary", "Accept-Encoding")
	switch {
	case cache.Accepts(c.Request(), "br"):
		header.Set("Content-Encoding", "br")
		return streamEngine(c, "br", assets.Types[".wasm"])
	case cache.Accepts(c.Request(), "gzip"):
		header.Set("Content-Encoding", "gzip")
		return streamEngine(c, "gz", assets.Types[".wasm"])
	}
	file, err := static.Engine("gz")
	if err != nil {
		return err
	}
	defer file.Close()
	plain, err := gzip.NewReader(file)
	if err != nil {
		return err
	}
	return streamImmutable(c, assets.Types[".wasm"], plain)
}

// packedEngine sends the compressed file as it is, for a static host. The browser's script unpacks it.
func packedEngine(compression string) echo.HandlerFunc {
	return func(c echo.Context) error { return streamEngine(c, compression, echo.MIMEOctetStream) }
}

// streamEngine goes round the cache of replies, which would hold a second copy.
func streamEngine(c echo.Context, compression, contentType string) error {
	file, err := static.Engine(compression)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	c.Response().Header().Set("Content-Length", strconv.FormatInt(info.Size(), 10))
	return streamImmutable(c, contentType, file)
}

func streamImmutable(c echo.Context, contentType string, body io.Reader) error {
	c.Response().Header().Set("Cache-Control", respond.Immutable)
	_ = c.Stream(http.StatusOK, contentType, body) // If the client has gone, there is no one to tell.
	return nil
}
