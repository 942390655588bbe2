package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// settle writes out what an earlier run left, which is not the next one's to wait for.
func settle(ctx context.Context) error { return exec.CommandContext(ctx, "sync").Run() }

// timed runs a program to its end.
func timed(ctx context.Context, program string, arguments ...string) (time.Duration, error) {
	if err := settle(ctx); err != nil {
		return 0, err
	}
	began := time.Now()
	if output, err := exec.CommandContext(ctx, program, arguments...).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s %s: %w\n%s", program, strings.Join(arguments, " "), err, output)
	}
	return time.Since(began), nil
}

// server is a process that listens on loopback.
type server struct {
	*exec.Cmd
	url string
	// ready is how long it took to begin.
	ready time.Duration
}

var announcement = regexp.MustCompile(`^Serving .* at (http://127\.0\.0\.1:\d+)`)

func (b *bench) startAtlas(ctx context.Context, content, data string) (*server, error) {
	s := &server{Cmd: exec.CommandContext(ctx, b.Atlas, "serve", "--addr", "127.0.0.1:0", "--content", content, "--data", data, "--log-level", "warn")}
	var complaints strings.Builder
	s.Stderr = &complaints
	output, err := s.StdoutPipe()
	if err != nil {
		return nil, err
	}
	began := time.Now()
	if err := s.Start(); err != nil {
		return nil, err
	}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if found := announcement.FindStringSubmatch(lines.Text()); found != nil {
			s.url, s.ready = found[1], time.Since(began)
			return s, nil
		}
	}
	err = s.Wait()
	return nil, fmt.Errorf("atlas serve ended before it listened: %w\n%s", err, &complaints)
}

func (s *server) stop() {
	_ = s.Process.Signal(os.Interrupt) // It may have ended already.
	_ = s.Wait()
}

var highWaterMark = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory is the most bytes that the process has had resident. Only Linux tells.
func (s *server) peakMemory() (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid))
	found := highWaterMark.FindSubmatch(status)
	if found == nil {
		return 0, fmt.Errorf("this system does not tell a process's peak memory: %w", err)
	}
	kilobytes, err := strconv.Atoi(string(found[1]))
	return kilobytes << 10, err
}
