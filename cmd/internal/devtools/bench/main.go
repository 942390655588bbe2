// Bench measures the atlas beside Hugo and nginx in one run, on loopback, and
// prints the figures as Markdown. docs/performance.md gives the method.
package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"

	"github.com/alecthomas/kong"

	"example.org/atlas/cmd/internal/devtools/synthetic"
)

const seed = 1

type bench struct {
	Parts   []string `enum:"build,serve,flood,scale" default:"build,serve,flood,scale" help:"What to measure: build, serve, flood, scale."`
	Atlas   string   `type:"existingfile" default:"bin/atlas" help:"The binary to measure."`
	Records int      `default:"10000" help:"The size of the catalogue. Scale also makes one ten times as large."`
	Rounds  int      `default:"3" help:"How often each thing is measured. The median counts."`
	Seconds int      `default:"5" help:"How long wrk runs each time. A flood lasts twice as long."`
	Dir     string   `type:"existingdir" help:"Where to make the scratch folder. By default, the system's own place."`
	Probe   string   `hidden:""`

	scratch string
}

// parts says which other programs each measurement needs.
var parts = map[string]struct {
	needs []string
	run   func(*bench, context.Context) error
}{
	"build": {[]string{"hugo"}, (*bench).building},
	"serve": {[]string{"nginx", "wrk"}, (*bench).serving},
	"flood": {nil, (*bench).flooding},
	"scale": {nil, (*bench).scaling},
}

func main() {
	b := &bench{}
	command := kong.Parse(b, kong.Name("bench"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx)
	stop()
	command.FatalIfErrorf(err)
}

func (b *bench) run(ctx context.Context) (err error) {
	if b.Probe != "" {
		return probe(ctx, b.Probe, b.Seconds)
	}
	for _, part := range b.Parts {
		for _, program := range parts[part].needs {
			if _, err := exec.LookPath(program); err != nil {
				return fmt.Errorf("%s is not on PATH: install it, or leave %q out of --parts", program, part)
			}
		}
	}
	if b.scratch, err = os.MkdirTemp(b.Dir, "atlas-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, part := range b.Parts {
		if err := parts[part].run(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", part, err)
		}
	}
	return nil
}

// content gives a folder of n records that the system has in its cache, and writes it the first time.
func (b *bench) content(n int) (string, error) {
	folder := filepath.Join(b.scratch, "content-"+strconv.Itoa(n))
	if _, err := os.Stat(folder); err == nil {
		return folder, filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				_, err = os.ReadFile(path)
			}
			return err
		})
	}
	return folder, synthetic.Write(folder, n, seed)
}

// fresh gives an empty folder. None is removed before the end, as that would keep the disk busy.
func (b *bench) fresh() (string, error) { return os.MkdirTemp(b.scratch, "run-") }

func median[T ~int64 | ~float64](samples []T) T {
	return slices.Sorted(slices.Values(samples))[len(samples)/2]
}

func medianOf[R any, T ~int64 | ~float64](rounds []R, part func(R) T) T {
	samples := make([]T, len(rounds))
	for i, r := range rounds {
		samples[i] = part(r)
	}
	return median(samples)
}
