package web

import (
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/statedb"
)

func (s *Server) health(c echo.Context) error {
	ctx := c.Request().Context()
	c.Response().Header().Set("Cache-Control", "no-store")
	if err := errors.Join(statedb.Check(ctx, s.State), s.Store.Ping(ctx)); err != nil {
		s.Log.Error("health check failed", "error", statedb.Explain(err))
		if fault := statedb.FaultOf(err); fault != nil {
			return c.String(http.StatusServiceUnavailable, "The server needs attention: "+fault.Cause+".\n")
		}
		return c.String(http.StatusServiceUnavailable, "The database cannot be read.\n")
	}
	return c.String(http.StatusOK, "ok\n")
}
