//go:build unix

package main

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.org/atlas/cmd/internal/statedb"
	"example.org/atlas/games/all"
)

// table is what a client has been told of a table.
type table struct {
	ID     string
	Seats  []string
	Player int // 0 at the end
	Chance bool
	Legal  []string
	Moves  []string
}

func (p process) read(known table) (table, error) {
	now := table{Seats: known.Seats}
	return now, p.call("/api/tables/"+known.ID, nil, &now)
}

func (t table) choose(random *rand.Rand) string {
	if t.Chance {
		return "throw"
	}
	return t.Legal[random.IntN(len(t.Legal))]
}

// club plays one game over and over, and remembers only what was acknowledged.
type club struct {
	game   string
	random *rand.Rand
	tables []table
}

func newClubs() (clubs []*club) {
	for i, game := range all.Games().IDs() {
		clubs = append(clubs, &club{game: game, random: rand.New(rand.NewPCG(uint64(i), 1))})
	}
	return clubs
}

// play makes one request that changes something, after catching up with its table.
func (c *club) play(p process) error {
	if len(c.tables) > 0 {
		last := &c.tables[len(c.tables)-1]
		now, err := p.read(*last)
		if err != nil {
			return err
		}
		if now.Player != 0 {
			sent := map[string]any{"seat": now.Seats[now.Player-1], "at": len(now.Moves), "action": now.choose(c.random)}
			if err = p.call("/api/tables/"+now.ID+"/actions", sent, &now); err == nil {
				*last = now
			}
			return err
		}
	}
	var made table
	err := p.call("/api/tables", map[string]string{"game": c.game}, &made)
	if err == nil {
		c.tables = append(c.tables, made)
	}
	return err
}

// playUntilKilled has every club play as fast as it can. After so many
// acknowledgements it calls meanwhile, and then kills the server under them.
func playUntilKilled(t *testing.T, p process, clubs []*club, acknowledgements int, meanwhile func()) {
	t.Helper()
	acknowledged, stopped := make(chan struct{}, acknowledgements), make(chan error, len(clubs))
	var playing sync.WaitGroup
	for _, c := range clubs {
		playing.Go(func() {
			err := c.play(p)
			for ; err == nil; err = c.play(p) {
				select {
				case acknowledged <- struct{}{}:
				default:
				}
			}
			if _, refused := errors.AsType[refusedError](err); refused {
				t.Errorf("%s: %v", c.game, err)
			}
			stopped <- err
		})
	}
	defer func() {
		_ = p.Process.Signal(syscall.SIGKILL)
		_ = p.Wait()
		playing.Wait()
	}()
	for range acknowledgements {
		select {
		case <-acknowledged:
		case err := <-stopped:
			t.Fatalf("play stopped before the kill: %v", err)
		}
	}
	meanwhile()
}

// expectKept finds every acknowledged action, and counts them.
func expectKept(t *testing.T, p process, clubs []*club) (actions int) {
	t.Helper()
	for _, c := range clubs {
		for _, known := range c.tables {
			now, err := p.read(known)
			if err != nil || len(now.Moves) < len(known.Moves) || !slices.Equal(now.Moves[:len(known.Moves)], known.Moves) {
				t.Fatalf("%s was acknowledged as %q, and is now %q: %v", c.game, known.Moves, now.Moves, err)
			}
			actions += len(known.Moves)
		}
	}
	return actions
}

func TestNoAcknowledgedActionIsLostToSIGKILL(t *testing.T) {
	kills := 25
	if testing.Short() {
		kills = 5
	}
	data, clubs, random := t.TempDir(), newClubs(), rand.New(rand.NewPCG(1, 2))
	for range kills {
		server := startProcess(t, data)
		expectKept(t, server, clubs)
		// The pause moves the kill about within a commit.
		playUntilKilled(t, server, clubs, 10+random.IntN(40), func() { time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond) })
	}
	actions := expectKept(t, startProcess(t, data), clubs)
	if actions < 5*kills {
		t.Errorf("only %d actions were played", actions)
	}
	t.Logf("%d acknowledged actions outlived %d kills", actions, kills)
}

func TestABackupTakenDuringPlayOpensAndPlaysOn(t *testing.T) {
	data, restored, clubs := t.TempDir(), t.TempDir(), newClubs()
	server, earlier := startProcess(t, data), newClubs()
	for _, c := range earlier {
		for range 4 {
			if err := c.play(server); err != nil {
				t.Fatal(err)
			}
		}
	}
	playUntilKilled(t, server, clubs, 40, func() { atlas(t, 0, "backup", "--data", data, filepath.Join(restored, statedb.FileName)) })

	server = startProcess(t, restored)
	if actions := expectKept(t, server, earlier); actions != 3*len(earlier) {
		t.Errorf("found %d actions", actions)
	}
	playUntilKilled(t, server, earlier, 16, func() {})
}

func TestStoppingEndsTheStreamsOfEvents(t *testing.T) {
	server, players := startProcess(t, t.TempDir()), newClubs()[0]
	if err := players.play(server); err != nil {
		t.Fatal(err)
	}
	events, err := http.Get(server.url + "/tables/" + players.tables[0].ID + "/events")
	if err != nil {
		t.Fatal(err)
	}
	defer events.Body.Close()
	if err := server.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	// A stream that was cut after the time of grace would lack its last chunk.
	said, err := io.ReadAll(events.Body)
	if err = errors.Join(err, server.Wait()); err != nil || string(said) != "data: 1\n\n" {
		t.Errorf("the stream said %q: %v", said, err)
	}
}

func TestATrustedProxyIsAnAddressOrARange(t *testing.T) {
	_, complaint := atlas(t, 2, "serve", "--trusted-proxy", "nginx")
	expectIn(t, complaint, `"nginx" is not an address like 127.0.0.1`)

	server, players := startProcess(t, t.TempDir(), "--trusted-proxy", "10.0.0.0/8, 127.0.0.1"), newClubs()[0]
	if err := players.play(server); err != nil {
		t.Fatal(err)
	}
	request, _ := http.NewRequest(http.MethodGet, server.url+"/tables/"+players.tables[0].ID, nil)
	request.Header.Set("X-Forwarded-Proto", "https")
	page, _ := exchange(request)
	expectIn(t, string(page), `value="https://127.0.0.1:`)
}
