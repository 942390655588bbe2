// Dist writes the release archives and their checksums. Run it with make dist,
// which first builds the scripts that the binaries embed.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Version string   `required:"" help:"What atlas --version will say."`
	Targets []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64" help:"The systems to build for."`
	Out     string   `default:"dist" help:"Where to write."`
}

func main() {
	var r release
	command := kong.Parse(&r, kong.Name("dist"))
	command.FatalIfErrorf(r.write())
}

func (r release) write() error {
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range r.Targets {
		name, archive, err := r.archiveFor(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(r.Out, name), archive, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(r.Out, name))
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), sums, 0o644)
}

func (r release) archiveFor(target string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	stage, err := os.MkdirTemp("", "atlas-dist-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("atlas-%s-%s-%s", r.Version, system, processor)
	if err := r.fill(filepath.Join(stage, name), []string{"GOOS=" + system, "GOARCH=" + processor, "CGO_ENABLED=0"}); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if system == "windows" {
		name, err = name+".zip", writeZip(&packed, os.DirFS(stage))
	} else {
		name, err = name+".tar.gz", writeTar(&packed, os.DirFS(stage))
	}
	return name, packed.Bytes(), err
}

// fill puts in a folder what its archive will hold.
func (r release) fill(folder string, environment []string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err := errors.Join(err, os.WriteFile(filepath.Join(folder, name), text, 0o644)); err != nil {
			return err
		}
	}
	licences, err := thirdPartyLicences(environment)
	if err := errors.Join(err, os.WriteFile(filepath.Join(folder, "THIRD-PARTY-LICENSES.txt"), licences, 0o644)); err != nil {
		return err
	}
	_, err = runGo(environment, "build", "-trimpath", "-ldflags=-s -w -X main.version="+r.Version, "-o", folder, "./cmd/atlas")
	return err
}

func runGo(environment []string, arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Env, command.Stderr = append(os.Environ(), environment...), os.Stderr
	output, err := command.Output()
	return strings.TrimSpace(string(output)), err
}
