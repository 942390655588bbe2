//go:build unix

package main

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"example.org/atlas/cmd/internal/statedb"
	"example.org/atlas/games"
	"example.org/atlas/games/all"
	"example.org/atlas/games/match"
	"example.org/atlas/games/tables"
)

var actionRate = flag.Int("rate", 100, "actions a second in BenchmarkOpenTables, over all tables")

// BenchmarkOpenTables holds 1,000 tables open on a real server, with both players'
// streams. Actions start at a steady rate, whether or not earlier ones have arrived.
func BenchmarkOpenTables(b *testing.B) {
	data := b.TempDir()
	open := tablesUnderWay(b, data, 1000)
	server := startProcess(b, data)
	idle := server.megabytes(b)
	for _, t := range open {
		t.versions = [2]chan int{server.follow(b, t.ID), server.follow(b, t.ID)}
	}
	opened := server.megabytes(b)

	var mu sync.Mutex
	var heard, drawn []time.Duration
	var playing sync.WaitGroup
	start := time.Now()
	for i := 0; b.Loop(); i++ {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / time.Duration(*actionRate))))
		playing.Go(func() {
			event, board, err := open[i%len(open)].timeAction(server)
			if err != nil {
				b.Error(err)
			} else if board > 0 {
				mu.Lock()
				defer mu.Unlock()
				heard, drawn = append(heard, event), append(drawn, board)
			}
		})
	}
	playing.Wait()
	b.ReportMetric(0, "ns/op") // That is only the rate.
	b.ReportMetric(float64(len(drawn)), "actions")
	b.ReportMetric(idle, "MB-idle")
	b.ReportMetric(opened, "MB-open")
	b.ReportMetric(server.megabytes(b), "MB-played")
	_ = server.Process.Kill()
	_ = server.Wait()
	worked := server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	b.ReportMetric(worked.Seconds()*1000/float64(len(drawn)), "ms-CPU/action")
	for name, times := range map[string][]time.Duration{"event": heard, "board": drawn} {
		slices.Sort(times)
		for _, percent := range []int{50, 99} {
			b.ReportMetric(times[len(times)*percent/100].Seconds()*1000, fmt.Sprintf("ms-%s-p%d", name, percent))
		}
	}
}

type openTable struct {
	sync.Mutex
	table
	random   *rand.Rand
	version  int
	versions [2]chan int // from each seat's stream
}

// tablesUnderWay stores tables of every game, each at some point in the first half of a random game.
func tablesUnderWay(b *testing.B, data string, count int) (open []*openTable) {
	db, err := statedb.Open(b.Context(), filepath.Join(data, statedb.FileName))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	list := all.Games()
	store := tables.NewStore(db, list)
	for i := range count {
		random := rand.New(rand.NewPCG(uint64(i), 2))
		m, err := match.New(list[i%len(list)], "", "")
		for err == nil && !m.Over() {
			if m.State().Chance() {
				_, err = m.Throw(random)
			} else {
				err = m.Play(m.Legal()[random.IntN(len(m.Legal()))])
			}
		}
		if err != nil {
			b.Fatal(err)
		}
		made, seats, err := store.Create(b.Context(), m.Game(), m.Setup(), games.First, games.Second)
		if err == nil {
			_, err = db.Exec(`UPDATE tables SET moves = ? WHERE id = ?`, m.At(random.IntN(m.Len()/2+1)).String(), made.ID)
		}
		if err != nil {
			b.Fatal(err)
		}
		open = append(open, &openTable{table: table{ID: made.ID, Seats: seats}, random: random, version: made.Version})
	}
	return open
}

// follow opens a stream, and passes on its latest version.
func (p process) follow(b *testing.B, id string) chan int {
	events, err := client.Get(p.url + "/tables/" + id + "/events") //nolint:bodyclose // Its reader closes it.
	if err != nil || events.StatusCode != http.StatusOK {
		b.Fatalf("no stream: %v %v", events, err)
	}
	latest := make(chan int, 1)
	go func() {
		defer events.Body.Close()
		defer close(latest)
		for lines := bufio.NewScanner(events.Body); lines.Scan(); {
			if version, err := strconv.Atoi(strings.TrimPrefix(lines.Text(), "data: ")); err == nil {
				select {
				case <-latest:
				default:
				}
				latest <- version
			}
		}
	}()
	return latest
}

// timeAction does what two pages do: one posts a press, and the other hears of it and fetches
// the board. Both times count from before the post. They are zero at a game that has ended.
func (t *openTable) timeAction(p process) (event, board time.Duration, err error) {
	t.Lock()
	defer t.Unlock()
	now, err := p.read(t.table)
	if err != nil || now.Player == 0 {
		return 0, 0, err
	}
	mover, rival := now.Player-1, 2-now.Player
	form := url.Values{"at": {strconv.Itoa(len(now.Moves))}, "play": {now.choose(t.random)}}
	t.version++
	start, posted := time.Now(), make(chan error, 1)
	go func() { posted <- t.asPage(p, http.MethodPost, mover, form, len(now.Moves)+1) }()
	for version := 0; version < t.version; {
		select {
		case version = <-t.versions[rival]:
			if version == 0 {
				return 0, 0, fmt.Errorf("the stream of %s ended", t.ID)
			}
		case <-time.After(time.Minute):
			return 0, 0, fmt.Errorf("no event came: %w", <-posted)
		}
	}
	event = time.Since(start)
	if err := t.asPage(p, http.MethodGet, rival, nil, len(now.Moves)+1); err != nil {
		return 0, 0, err
	}
	board = time.Since(start)
	return event, board, <-posted
}

func (t *openTable) asPage(p process, method string, seat int, form url.Values, wantActions int) error {
	request, _ := http.NewRequest(method, p.url+"/tables/"+t.ID, strings.NewReader(form.Encode()))
	request.Header = http.Header{"Hx-Request": {"true"}, "Content-Type": {"application/x-www-form-urlencoded"}, "Cookie": {"seat=" + t.Seats[seat]}}
	board, err := exchange(request)
	if err == nil && !bytes.Contains(board, fmt.Appendf(nil, `data-actions="%d"`, wantActions)) {
		err = fmt.Errorf("the board of %s lacks action %d", t.ID, wantActions)
	}
	return err
}

// megabytes is the server's resident memory.
func (p process) megabytes(b *testing.B) float64 {
	printed, err := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(p.Process.Pid)).Output()
	var kibibytes float64
	if err == nil {
		_, err = fmt.Sscan(string(printed), &kibibytes)
	}
	if err != nil {
		b.Fatal(err)
	}
	return kibibytes * 1024 / 1e6
}
