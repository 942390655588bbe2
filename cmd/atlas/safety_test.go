//go:build unix

package main

import (
	"encoding/json"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"
)

func TestSlowClientsAreLetGo(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "ours/traditions/a.md", "# A")
	usual := timeouts
	t.Cleanup(func() { timeouts = usual })
	timeouts.header, timeouts.request, timeouts.idle = 200*time.Millisecond, 300*time.Millisecond, 200*time.Millisecond
	host := strings.Trim(strings.TrimPrefix(serve(t, "--content", "ours"), "http:"), "/")
	for _, sent := range []string{
		"",
		"GET / HTTP/1.1\r\nHost: ",
		"POST /play/dara HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\nspot=",
		"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n",
	} {
		client, err := net.Dial("tcp", host)
		if err != nil {
			t.Fatal(err)
		}
		_ = client.SetDeadline(time.Now().Add(time.Minute))
		_, _ = io.WriteString(client, sent) // the server may have hung up already
		if _, err := io.ReadAll(client); os.IsTimeout(err) {
			t.Errorf("after %q the server went on waiting", sent)
		}
		client.Close()
	}
}

func TestHealthFailsOnceTheStateIsDamaged(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "ours/traditions/a.md", "# A")
	atlas(t, 0, "index", "--content", "ours")
	health := serve(t, "--content", "ours") + "healthz"
	expectIn(t, get(health), "status 200")
	rubbish := strings.Repeat("rubbish ", 20_000)
	write(t, "atlas-data/state.db", rubbish)
	expectIn(t, get(health), "status 503")
}

func TestEveryLineOfAJSONLogIsJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "ours/traditions/a.md", "---\ntitle: A\ncountries: Atlantis\n---")
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	t.Run("serving", func(t *testing.T) {
		get(serveLogging(t, log, "--content", "ours", "--log-format", "json", "--log-level", "debug") + "search?q=secret")
	})
	log.Close()
	logged, _ := os.ReadFile("log")
	for line := range strings.Lines(string(logged)) {
		if !json.Valid([]byte(line)) || strings.Contains(line, "secret") {
			t.Errorf("logged %s", line)
		}
	}
	expectIn(t, string(logged), `"line":3`, `"msg":"indexed"`, `"route":"/search","status":200`)
}
