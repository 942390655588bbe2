package pages

import (
	"context"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"example.org/atlas/catalogue"
	"example.org/atlas/cmd/internal/web/view"
	"example.org/atlas/templates"
)

// ShowFailure says why a request was not answered, and offers ways on.
func ShowFailure(c echo.Context, a *view.Atlas, status int, sentence string) error {
	if c.Path() == "/embed/:game" {
		page := templates.Page{Title: "That did not work", Bare: true, Unlisted: true}
		return a.Show(c, status, page, templates.EmbeddedFailure(sentence, a.Settings.Title))
	}
	failure := templates.Failure{Heading: "That did not work", Cause: sentence, Regions: a.Links(catalogue.Region, view.GroupURL)}
	if status == http.StatusNotFound {
		failure.Heading = "Off the edge of the map"
		failure.Words, failure.Guesses = guess(c, a)
	}
	return a.Show(c, status, templates.Page{Title: failure.Heading, Unlisted: true}, templates.FailurePage(failure))
}

// guess searches for the last part of a wrong address. A missing file gets no guess.
func guess(c echo.Context, a *view.Atlas) (words string, cards []templates.Card) {
	const mostGuesses, longestName = 4, 80
	const longestGuess = time.Second // so that this page does not queue behind searches
	last := path.Base(c.Request().URL.Path)
	if strings.ContainsAny(last, "./") || len(last) > longestName || strings.HasPrefix(c.Path(), "/tables") {
		return "", nil
	}
	words = strings.ToValidUTF8(strings.NewReplacer("-", " ", "_", " ").Replace(last), "")
	ctx, giveUp := context.WithTimeout(c.Request().Context(), longestGuess)
	defer giveUp()
	hits, _, _ := a.Store.Search(ctx, words, 0, mostGuesses) // The page is of use without them.
	for _, hit := range hits {
		cards = append(cards, a.Card(hit.Record))
	}
	return words, cards
}
