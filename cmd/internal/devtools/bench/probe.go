package main

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"
)

// probeApart runs probe as a process of its own, where the flood's clients cannot hold it up.
func (b *bench) probeApart(ctx context.Context, address string, seconds int) (p50, p99 float64, err error) {
	self, err := os.Executable()
	if err != nil {
		return 0, 0, err
	}
	command := exec.CommandContext(ctx, self, "--atlas", b.Atlas, "--probe", address, "--seconds", strconv.Itoa(seconds))
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err == nil {
		_, err = fmt.Sscan(string(printed), &p50, &p99)
	}
	return p50, p99, err
}

// probe prints the median and 99th percentile of a page, in milliseconds. Requests start at
// a steady rate, whether or not earlier ones have been answered, so a stall counts in full.
func probe(ctx context.Context, address string, seconds int) error {
	const perSecond = 200
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: perSecond}}
	took, start := make([]float64, seconds*perSecond), time.Now()
	var asking errgroup.Group
	for i := range took {
		time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / perSecond)))
		asking.Go(func() error {
			began := time.Now()
			_, err := exchange(client, newRequest(ctx, http.MethodGet, address, ""))
			took[i] = time.Since(began).Seconds() * 1000
			return err
		})
	}
	if err := asking.Wait(); err != nil {
		return err
	}
	slices.Sort(took)
	fmt.Println(took[len(took)/2], took[len(took)*99/100])
	return nil
}
