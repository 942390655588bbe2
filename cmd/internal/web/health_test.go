//go:build unix

package web

import (
	"bytes"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
)

func TestAMoveThatCannotBeKeptFailsWithItsCause(t *testing.T) {
	var log bytes.Buffer
	site := siteOf(t, map[string]string{"dara": "title: Dara"}, func(o *Options) { o.Log = slog.New(slog.NewTextHandler(&log, nil)) })
	table := site.apiTable(`{"game": "dara"}`)
	var path string
	if err := site.State.QueryRow(`SELECT file FROM pragma_database_list`).Scan(&path); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path, path+".aside"); err != nil {
		t.Fatal(err)
	}

	actions, move := "/api"+tableURL(table.ID)+"/actions", actionJSON(table.Seats[0], 0, "c3")
	for where, words := range map[string]string{
		"the API":  string(site.post(http.StatusServiceUnavailable, actions, move)),
		"the page": string(site.post(http.StatusServiceUnavailable, "/tables", "game=dara", "Content-Type", "application/x-www-form-urlencoded")),
		"/healthz": site.expect(http.StatusServiceUnavailable, "/healthz").Body.String(),
	} {
		if !strings.Contains(words, "state.db or its log was deleted") || strings.Contains(words, path) {
			t.Errorf("%s says %.300s", where, words)
		}
	}
	if got := strings.Count(log.String(), "put a backup in its place"); got != 3 {
		t.Errorf("the log has %s", &log)
	}
	if moves := site.tableNow(table.ID).Moves; len(moves) > 0 {
		t.Errorf("the table shows %q", moves)
	}
	site.expect(http.StatusOK, "/traditions/dara")

	if err := os.Rename(path+".aside", path); err != nil {
		t.Fatal(err)
	}
	site.post(http.StatusOK, actions, move)
	site.expect(http.StatusOK, "/healthz")
}
