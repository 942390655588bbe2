package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"example.org/atlas/cmd/internal/devtools/synthetic"
)

// nginxConfig is nginx at its best: a worker for each core, files kept open, already compressed, and no log.
const nginxConfig = `daemon off; worker_processes auto; pid nginx.pid; events {}
http {
	access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000000; open_file_cache max=100;
	client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
	server { listen %s; root .; default_type text/html; gzip_static always; }
}`

func (b *bench) serving(ctx context.Context) error {
	atlas := &sized{records: b.Records}
	if err := b.startAfresh(ctx, atlas); err != nil {
		return err
	}
	defer atlas.stop()
	address := atlas.url + "/traditions/" + synthetic.Record(seed, 7).Slug
	page, err := fetch(ctx, address)
	if err != nil {
		return err
	}
	nginx, err := b.startNginx(ctx, page)
	if err != nil {
		return err
	}
	defer nginx.stop()

	ours, theirs := make([]float64, b.Rounds), make([]float64, b.Rounds)
	for i := range b.Rounds {
		if theirs[i], err = b.rate(ctx, nginx.url); err != nil {
			return err
		}
		if ours[i], err = b.rate(ctx, address); err != nil {
			return err
		}
	}
	fmt.Printf("\n| A tradition's page, %d bytes compressed | Requests a second | Ratio |\n|---|---|---|\n", len(page))
	fmt.Printf("| nginx | %.0f | |\n| `atlas serve` | %.0f | %.2f |\n", median(theirs), median(ours), median(ours)/median(theirs))
	return nil
}

// startNginx serves the one compressed page, and gives its address as the server's.
func (b *bench) startNginx(ctx context.Context, page []byte) (*server, error) {
	folder, err := b.fresh()
	if err != nil {
		return nil, err
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	err = errors.Join(free.Close(),
		os.Chmod(b.scratch, 0o755), os.Chmod(folder, 0o755), // Started by root, the workers are another user.
		os.WriteFile(filepath.Join(folder, "page.gz"), page, 0o644),
		os.WriteFile(filepath.Join(folder, "nginx.conf"), fmt.Appendf(nil, nginxConfig, free.Addr()), 0o644))
	if err != nil {
		return nil, err
	}
	nginx := &server{Cmd: exec.Command("nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"), url: fmt.Sprintf("http://%s/page", free.Addr())}
	nginx.Stderr = os.Stderr
	if err := nginx.Start(); err != nil {
		return nil, err
	}
	for range 100 {
		if served, err := fetch(ctx, nginx.url); err == nil && bytes.Equal(served, page) {
			return nginx, nil
		}
		time.Sleep(50 * time.Millisecond)
	}
	nginx.stop()
	return nil, errors.New("nginx does not serve the same bytes")
}

var (
	wrkRate  = regexp.MustCompile(`Requests/sec:\s*([\d.]+)`)
	wrkFault = regexp.MustCompile(`Non-2xx|Socket errors`)
)

func (b *bench) rate(ctx context.Context, address string) (float64, error) {
	output, err := exec.CommandContext(ctx, "wrk", "-t1", "-c64", "-d"+strconv.Itoa(b.Seconds), "-H", "Accept-Encoding: gzip", address).CombinedOutput()
	found := wrkRate.FindSubmatch(output)
	if err != nil || found == nil || wrkFault.Match(output) {
		return 0, errors.Join(err, fmt.Errorf("wrk did not run cleanly:\n%s", output))
	}
	return strconv.ParseFloat(string(found[1]), 64)
}
