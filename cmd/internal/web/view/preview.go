package view

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/catalogue/markdown"
	"example.org/atlas/cmd/internal/watch"
	"example.org/atlas/cmd/internal/web/request"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/templates"
)

const (
	previewStateName = "preview state"
	// mostInPreview keeps the preview's bar short in a folder with much to do.
	mostInPreview = 30
)

// RoutePreview puts the curator's bar on every page, and lets a page wait for the next save.
func RoutePreview(site *respond.Site, preview *watch.Preview) {
	site.Router.GET("/watch", func(c echo.Context) error { return awaitChange(c, preview) })
	// The state is taken first, so a page made during a save is reloaded again.
	site.Router.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Set(previewStateName, preview.State())
			return next(c)
		}
	})
}

// awaitChange is a stream of one event, sent when the page's edition is out of date.
func awaitChange(c echo.Context, preview *watch.Preview) error {
	response := c.Response()
	// A curator may think for longer than any time-out.
	control := http.NewResponseController(response.Writer)
	_, _ = control.SetReadDeadline(time.Time{}), control.SetWriteDeadline(time.Time{})
	response.Header().Set("Content-Type", "text/event-stream")
	response.Header().Set("Cache-Control", "no-store")
	fmt.Fprint(response, "retry: 500\n\n")
	response.Flush()
	if preview.Wait(c.Request().Context(), c.QueryParam("edition")) {
		fmt.Fprint(response, "data: changed\n\n")
	}
	return nil
}

// addPreview puts the curator's bar on a page, under --watch only.
func addPreview(c echo.Context, page *templates.Page) {
	state, ok := c.Get(previewStateName).(watch.State)
	if !ok || page.Bare {
		return
	}
	bar := templates.Preview{Edition: state.Edition, Stylesheet: page.Assets + "watch.css", Errors: state.Errors, Warnings: state.Warnings}
	slug := ""
	if c.Path() == "/traditions/:slug" {
		slug = request.Param(c, "slug")
	}
	for _, draft := range state.Drafts {
		if draft == slug {
			bar.IsDraft = true
		} else if len(bar.Drafts) < mostInPreview {
			bar.Drafts = append(bar.Drafts, templates.Link{Text: draft, URL: RecordURL(draft)})
		}
	}
	for _, problem := range state.Problems {
		list := &bar.Others
		if file, _ := markdown.Identify(problem.File); problem.Severity == catalogue.Error || slug != "" && file.Slug == slug {
			list = &bar.Pressing
		}
		if len(*list) < mostInPreview {
			*list = append(*list, problem)
		}
	}
	page.Banner, page.Unlisted = templates.PreviewBar(bar), true
	page.Scripts = append(page.Scripts, "watch.js")
}
