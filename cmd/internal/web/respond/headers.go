package respond

import (
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"
)

// Immutable is the Cache-Control of a file whose address changes whenever it does.
const Immutable = "public, max-age=31536000, immutable"

// embeddablePolicy lets other sites frame a page. Boards and accents set style attributes.
const embeddablePolicy = "default-src 'self'; img-src 'self' data:; style-src 'self'; style-src-attr 'unsafe-inline'; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'"

var safetyHeaders = http.Header{
	"Content-Security-Policy":    {embeddablePolicy + "; frame-ancestors 'self'"},
	"X-Frame-Options":            {"SAMEORIGIN"},
	"X-Content-Type-Options":     {"nosniff"},
	"Referrer-Policy":            {"same-origin"},
	"Permissions-Policy":         {"camera=(), microphone=(), geolocation=()"},
	"Cross-Origin-Opener-Policy": {"same-origin"},
}

// SafetyHeaders is the middleware that sets them on every answer.
func SafetyHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		maps.Copy(c.Response().Header(), safetyHeaders)
		return next(c)
	}
}

// AllowFraming is the middleware for a route that other sites may embed.
func AllowFraming(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set("Content-Security-Policy", embeddablePolicy)
		c.Response().Header().Del("X-Frame-Options")
		return next(c)
	}
}
