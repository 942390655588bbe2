package respond

import (
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/cache"
	"example.org/atlas/cmd/internal/web/request"
)

// Get adds a route for reading, whose answer is made each time.
func (s *Site) Get(path string, handler echo.HandlerFunc, middleware ...echo.MiddlewareFunc) {
	s.Router.Match([]string{http.MethodGet, http.MethodHead}, path, handler, middleware...)
}

// Cached adds a route whose answer depends only on the catalogue, the path and
// the named parameters. The handler sees no others, so none gets round the cache.
func (s *Site) Cached(path string, handler echo.HandlerFunc, params ...string) {
	s.Get(path, s.Caching(handler, params...))
}

// Caching wraps a handler as [Site.Cached] does.
func (s *Site) Caching(handler echo.HandlerFunc, params ...string) echo.HandlerFunc {
	return func(c echo.Context) error { return s.Share(c, 0, handler, params...) }
}

const replySlot = "reply for the cache"

var errNoReply = errors.New("the handler sent no reply to keep")

// Share gives all who ask for this version of an address the answer that the handler gave the first.
func (s *Site) Share(c echo.Context, version int, handler echo.HandlerFunc, params ...string) error {
	r := c.Request()
	r.URL.RawQuery = onlyParams(r.URL.RawQuery, params)
	if s.Generation == nil {
		return handler(c)
	}
	key := cache.Key{
		Origin: s.originOf(c), Path: r.URL.EscapedPath(), Query: r.URL.RawQuery,
		FromHtmx: request.FromHtmx(c), Fragment: request.WantsFragment(c), Version: version,
		Day: time.Now().UTC().YearDay(),
	}
	var ran bool
	var outcome error
	reply, err := s.replies.Get(r.Context(), key, s.Generation(), func() (made *cache.Reply, _ error) {
		c.Set(replySlot, &made)
		defer c.Set(replySlot, nil)
		if ran, outcome = true, handler(c); made == nil {
			return nil, errNoReply
		}
		return made, nil
	})
	switch {
	case err == nil:
		reply.ServeHTTP(c.Response(), r)
		return nil
	case ran:
		return outcome
	}
	// The one who was first got a redirect or an error, which are not shared.
	return handler(c)
}

// onlyParams leaves the named parameters as they were written, so that a fault in one is still found.
func onlyParams(query string, names []string) string {
	if query == "" {
		return ""
	}
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), func(pair string) bool {
		written, _, _ := strings.Cut(pair, "=")
		name, _ := url.QueryUnescape(written) // One that cannot be read is none of them.
		return !slices.Contains(names, name)
	}), "&")
}
