package pictures

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/disintegration/imaging"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// folder is a content folder that counts the bytes read from it.
type folder struct {
	dir  string
	read atomic.Int64
}

type countedFile struct {
	*os.File
	read *atomic.Int64
}

func (f *folder) Open(name string) (fs.File, error) {
	file, err := os.Open(filepath.Join(f.dir, name))
	return countedFile{file, &f.read}, err
}

func (f countedFile) ReadAt(into []byte, at int64) (int, error) {
	n, err := f.File.ReadAt(into, at)
	f.read.Add(int64(n))
	return n, err
}

func (f *folder) save(t *testing.T, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(f.dir, name), data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// largeFiles are small pictures in files too large to be read for a page.
func largeFiles(t *testing.T) map[string][]byte {
	padding := make([]byte, maxQuickBytes)
	files := map[string][]byte{
		"tif":  slices.Concat([]byte("II*\x00\x08\x00\x80\x00"), padding, []byte(tiffHeader(40, 20, 6, 8))),
		"jpg":  append(photograph(t, 40, 20, 6), padding...),
		"webp": append([]byte("RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"), padding...),
	}
	for _, extension := range []string{"png", "gif", "bmp"} {
		var out bytes.Buffer
		if err := imaging.Encode(&out, image.NewGray(image.Rect(0, 0, 40, 20)), must(imaging.FormatFromExtension(extension))); err != nil {
			t.Fatal(err)
		}
		files[extension] = append(out.Bytes(), padding...)
	}
	// A PNG's pixels come in thousands of chunks.
	files["png"] = slices.Insert(files["png"][:len(files["png"])-len(padding)], 33, bytes.Repeat(chunk("fiLl"+string(padding[:8192])), 1024)...)
	return files
}

func TestAPageReadsOnlyTheHeaderOfALargeFileAndARestartNothing(t *testing.T) {
	for extension, data := range largeFiles(t) {
		content, dataDir, name := &folder{dir: t.TempDir()}, t.TempDir(), "a."+extension
		content.save(t, name, data)
		library := NewLibrary(content, dataDir)
		unread := must(library.FindQuickly("a.md", name))
		if read := content.read.Load(); read > 512<<10 {
			t.Errorf("%s: a page read %d bytes", name, read)
		}
		made := must(library.Bytes(t.Context(), unread, unread.Width))

		content.read.Store(0)
		restarted := NewLibrary(content, dataDir)
		picture := must(restarted.FindQuickly("a.md", name))
		if err := RemoveOldSizes(t.Context(), content, dataDir); err != nil {
			t.Fatal(err)
		}
		if again := must(restarted.Bytes(t.Context(), picture, picture.Width)); !bytes.Equal(again, made) || content.read.Load() > 0 {
			t.Errorf("%s: a restart read %d bytes of it", name, content.read.Load())
		}
		// This is how addresses have been made since the first release.
		sum := sha256.Sum256(append([]byte("1"), data...))
		if got, want := picture.View("").URL, fmt.Sprintf("a-%x-%d.", sum[:8], unread.Width); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got the address %s, want %s…", name, got, want)
		}
		if size, ok := picture.Size(unread.View("").URL); !ok || !size.Provisional {
			t.Errorf("%s: its provisional address gives %+v, %t", name, size, ok)
		}
	}
}

func TestNoPictureWaitsBehindALargerKind(t *testing.T) {
	content := &folder{dir: t.TempDir()}
	content.save(t, "small", photograph(t, 40, 20, 1))
	content.save(t, "photograph", append(photograph(t, 40, 20, 1), make([]byte, 5<<20)...))
	content.save(t, "vast", []byte("II*\x00\x08\x00\x00\x00"+tiffHeader(9000, 9000, 1, 8)))
	library := NewLibrary(content, "")
	ctx, giveUp := context.WithTimeout(t.Context(), time.Minute)
	defer giveUp()
	for _, name := range []string{"vast", "photograph", "small"} {
		o := must(openOriginal(content, name))
		defer o.Close()
		done, err := library.queues.wait(ctx, o)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		defer done()
	}
	giveUp()
	if _, err := library.Bytes(ctx, must(library.Find("a.md", "vast")), 400); !errors.Is(err, context.Canceled) {
		t.Errorf("a second vast picture did not wait for the first: %v", err)
	}
}

func TestOldSizesAreRemoved(t *testing.T) {
	content, dataDir := &folder{dir: t.TempDir()}, t.TempDir()
	library := NewLibrary(content, dataDir)
	scan := func(shade byte) []byte {
		return []byte("II*\x00\x0c\x00\x00\x00" + string([]byte{shade, 0, 0, 0}) + tiffHeader(2, 2, 1, 8))
	}
	want := []string{"mine.jpg"}
	for i, name := range []string{"kept", "copied again", "retouched", "replaced", "deleted"} {
		content.save(t, name, scan(byte(i)))
		picture := must(library.Find("a.md", name))
		must(library.Bytes(t.Context(), picture, 2))
		if i < 2 {
			want = append(want, picture.sizeName(2))
		}
	}
	cache := &folder{dir: filepath.Join(dataDir, "pictures")}
	cache.save(t, "mine.jpg", nil)
	content.save(t, "copied again", scan(1))
	content.save(t, "retouched", scan(9))
	content.save(t, "replaced", photograph(t, 8, 8, 1))
	later := time.Now().Add(time.Second) // the disk's clock may be coarse
	err := errors.Join(os.Remove(filepath.Join(content.dir, "deleted")),
		os.Chtimes(filepath.Join(content.dir, "copied again"), later, later), os.Chtimes(filepath.Join(content.dir, "retouched"), later, later),
		RemoveOldSizes(t.Context(), content, dataDir))
	if err != nil {
		t.Fatal(err)
	}
	left := must(fs.Glob(cache, "*"))
	sizes := slices.DeleteFunc(slices.Clone(left), func(name string) bool { return path.Ext(name) == ".json" })
	if slices.Sort(want); !slices.Equal(sizes, want) || len(left)-len(sizes) != 3 {
		t.Errorf("got %q, want %q and three measurements", left, want)
	}
}

func TestADamagedPictureIsDecodedOnce(t *testing.T) {
	content, dataDir := &folder{dir: t.TempDir()}, t.TempDir()
	content.save(t, "a", []byte("II*\x00\x08\x00\x00\x00"+tiffHeader(40, 20, 1, 8)))
	library := NewLibrary(content, dataDir)
	if _, err := library.Bytes(t.Context(), must(library.Find("a.md", "a")), 40); !errors.Is(err, errDamaged) {
		t.Fatalf("got %v", err)
	}
	for _, library := range []*Library{library, NewLibrary(content, dataDir)} {
		if _, err := library.FindQuickly("a.md", "a"); !errors.Is(err, errDamaged) {
			t.Errorf("a page is told %v", err)
		}
	}
}
