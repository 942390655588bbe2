//go:build unix

package index_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.org/atlas/cmd/internal/devtools/synthetic"
	"example.org/atlas/cmd/internal/index"
	"example.org/atlas/cmd/internal/index/indextest"
)

func TestAnInterruptedUpdateLeavesTheLastGoodCatalogue(t *testing.T) {
	if mishap := os.Getenv("MISHAP"); mishap != "" {
		updateWith(t, mishap, os.Getenv("CONTENT"), os.Getenv("DATA"))
		return
	}
	content, data := t.TempDir(), t.TempDir()
	options := index.Options{Content: rooted(t, content), Games: []string{"dara"}}
	first := save(t, content, "traditions/a.md", "# Ayo")
	check(t, indextest.Open(t, data, options).Close())
	check(t, os.Remove(first))
	check(t, synthetic.Write(content, 120, 1))

	for mishap, want := range map[string]string{"kill": "signal: killed", "full disk": "still serving Ayo"} {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "MISHAP="+mishap, "CONTENT="+content, "DATA="+data)
		output, err := child.CombinedOutput()
		if got := fmt.Sprint(string(output), err); !strings.Contains(got, want) {
			t.Fatalf("%s: %s", mishap, got)
		}
		ix, err := index.Open(t.Context(), data, options)
		check(t, err)
		expect(t, "after a "+mishap, titles(t, ix), "Ayo")
		check(t, ix.Close())
	}
	expect(t, "the next update", counts(indextest.Update(t, indextest.Open(t, data, options))), "120 +0 ~0 -0, 0 problems")
}

// updateWith runs in a process of its own.
func updateWith(t *testing.T, mishap, content, data string) {
	ix, err := index.Open(t.Context(), data, index.Options{Content: rooted(t, content), Progress: func(done, total int) {
		if mishap == "kill" && done == total {
			check(t, syscall.Kill(os.Getpid(), syscall.SIGKILL))
		}
	}})
	check(t, err)
	if mishap == "full disk" {
		// No file may grow past this, so the log fills up part-way through the commit.
		check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 400_000, Max: 400_000}))
	}
	if _, err := ix.Update(t.Context()); err != nil && strings.Contains(err.Error(), filepath.Join(data, index.CatalogueFile)) {
		fmt.Println("still serving", titles(t, ix))
	}
}
