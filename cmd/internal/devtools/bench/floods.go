package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os/exec"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// flood is a way to keep the server busy. The first is the measure of the others.
type flood struct {
	name  string
	start func(*crowd) error
}

var floods = []flood{
	{"plain CPU load", spinEveryCore},
	{"long records", func(c *crowd) error {
		return c.repeat(6, func(n int) *http.Request { return c.get(fmt.Sprintf("/traditions/long-%d?r=%d", n%longRecords, n)) })
	}},
	{"searches", func(c *crowd) error {
		words := []string{strings.Repeat("the ", 32), "board game"}
		return c.repeat(8, func(n int) *http.Request { return unseen(c.get("/search?q="+url.QueryEscape(words[n%2])), n) })
	}},
	{"hard moves", func(c *crowd) error {
		moves := [][2]string{{"dadu", "variant=traditional&moves=" + strings.Repeat("t1,t10,", 150) + "t2"}, {"dara", "moves="}}
		return c.repeat(8, func(n int) *http.Request {
			return c.post("/play/"+moves[n%2][0], "opponent=hard&side=2&do=advance&"+moves[n%2][1])
		})
	}},
	{"2,500 watchers", watchOneTable},
}

// crowd is the clients of one flood.
type crowd struct {
	ctx      context.Context
	stop     func()
	url      string
	client   *http.Client
	clients  *errgroup.Group
	answered atomic.Int64
}

func newCrowd(ctx context.Context, address string) *crowd {
	ctx, stop := context.WithCancel(ctx)
	return &crowd{
		ctx: ctx, stop: stop, url: address, clients: &errgroup.Group{},
		client: &http.Client{
			Transport:     &http.Transport{MaxIdleConnsPerHost: 3000},
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
	}
}

// join runs a client until the flood ends. To stop earlier is its failure.
func (c *crowd) join(client func() error) {
	c.clients.Go(func() error {
		if err := client(); c.ctx.Err() == nil {
			return fmt.Errorf("a client stopped early: %w", err)
		}
		return nil
	})
}

func (c *crowd) disperse() error {
	c.stop()
	defer c.client.CloseIdleConnections()
	return c.clients.Wait()
}

func (c *crowd) get(path string) *http.Request {
	return newRequest(c.ctx, http.MethodGet, c.url+path, "")
}

func (c *crowd) post(path, body string) *http.Request {
	return newRequest(c.ctx, http.MethodPost, c.url+path, body)
}

// ask fails at a refusal too, for a flood that is turned away would prove nothing.
func (c *crowd) ask(request *http.Request) ([]byte, error) {
	body, err := exchange(c.client, request)
	if err == nil {
		c.answered.Add(1)
	}
	return body, err
}

// repeat has each client send one request after another.
func (c *crowd) repeat(clients int, request func(number int) *http.Request) error {
	var sent atomic.Int64
	for range clients {
		c.join(func() (err error) {
			for err == nil {
				_, err = c.ask(request(int(sent.Add(1))))
			}
			return err
		})
	}
	return nil
}

func spinEveryCore(c *crowd) error {
	for range runtime.NumCPU() {
		c.join(exec.CommandContext(c.ctx, "sh", "-c", "while :; do :; done").Run)
	}
	return nil
}

// watchOneTable has every watcher do as the page does, while two moves are made each second.
func watchOneTable(c *crowd) error {
	var table struct {
		ID           string
		Seats, Legal []string
		Player       int
	}
	readTable := func(request *http.Request) error {
		request.Header.Set("Accept-Encoding", "identity")
		body, err := c.ask(request)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &table)
	}
	if err := readTable(c.post("/api/tables", `{"game": "dara"}`)); err != nil {
		return err
	}
	path := "/tables/" + table.ID
	for range 2500 {
		events, err := c.client.Do(c.get(path + "/events")) //nolint:bodyclose // Its watcher closes it.
		if err != nil {
			return err
		}
		c.join(func() error { return c.follow(path, events.Body) })
	}
	err := readTable(c.get("/api" + path))
	c.join(func() error {
		for at := 0; err == nil && table.Player != 0; at++ {
			time.Sleep(time.Second / 2)
			action := fmt.Sprintf(`{"seat": %q, "at": %d, "action": %q}`, table.Seats[table.Player-1], at, table.Legal[at%len(table.Legal)])
			table.Player = 0
			err = readTable(c.post("/api"+path+"/actions", action))
		}
		return err
	})
	return nil
}

// follow fetches the board at each version after the first, which the page came with.
func (c *crowd) follow(path string, events io.ReadCloser) error {
	defer events.Close()
	lines, shown := bufio.NewScanner(events), ""
	for lines.Scan() {
		version, isEvent := strings.CutPrefix(lines.Text(), "data: ")
		if !isEvent {
			continue
		}
		if shown != "" && version != shown {
			board := c.get(path + "?selected=")
			board.Header.Set("Hx-Request", "true")
			if _, err := c.ask(board); err != nil {
				return err
			}
		}
		shown = version
	}
	return lines.Err()
}
