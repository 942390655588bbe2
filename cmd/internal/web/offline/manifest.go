package offline

import (
	"encoding/json"
	"net/http"

	"github.com/labstack/echo/v4"

	"example.org/atlas/cmd/internal/web/assets"
	"example.org/atlas/cmd/internal/web/respond"
	"example.org/atlas/cmd/internal/web/view"
)

// manifest describes the site as an app, under its own name.
func manifest(c echo.Context, a *view.Atlas) error {
	const paper = "#f7f1e5"
	home := a.Site.Prefix + "/"
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": a.Site.Prefix + assets.URL() + "icons/" + name, "type": "image/png", "sizes": sizes, "purpose": purpose}
	}
	body, err := json.Marshal(map[string]any{
		"id": home, "start_url": home, "scope": home, "display": "standalone",
		"name": a.Settings.Title, "short_name": a.Settings.Title, "description": a.Settings.Tagline,
		"background_color": paper, "theme_color": paper,
		"icons": []map[string]string{
			icon("icon-192.png", "192x192", "any"),
			icon("icon-512.png", "512x512", "any"),
			icon("icon-maskable.png", "512x512", "maskable"),
		},
		"shortcuts": []map[string]string{
			{"name": "Play", "url": home + "play"},
			{"name": "On this device", "url": home + "offline"},
		},
	})
	if err != nil {
		return err
	}
	return respond.Send(c, http.StatusOK, "application/manifest+json", body)
}
