package api

import (
	"bytes"
	_ "embed" // for the description
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/respond"
)

//go:embed openapi.json
var apiDescription []byte

// describeAPI names the path that this atlas is served under, so that a
// generated client finds it.
func (s handlers) describeAPI(c echo.Context) error {
	server, err := json.Marshal(s.Site.Address(c, ""))
	if err != nil {
		return err
	}
	described := bytes.Replace(apiDescription, []byte(`"url": "/"`), append([]byte(`"url": `), server...), 1)
	return respond.Send(c, http.StatusOK, echo.MIMEApplicationJSON, described)
}
