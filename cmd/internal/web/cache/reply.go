package cache

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"
)

// Reply is a whole response. One that came from [Replies] may be served any number of times.
type Reply struct {
	status int
	header http.Header
	body   []byte
	// gzipped is nil where compressing would not pay.
	gzipped []byte
	reused  bool
}

// NewReply takes over body, which must not change afterwards.
func NewReply(status int, header http.Header, body []byte) *Reply {
	return &Reply{status: status, header: header, body: body}
}

func (p *Reply) prepareForReuse() {
	p.reused, p.header, p.gzipped = true, p.header.Clone(), p.compressed()
	sum := sha256.Sum256(p.body)
	p.header.Set("Etag", fmt.Sprintf(`W/"%x"`, sum[:8])) // Weak, because the two encodings share it.
}

var compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// compressed is not left to a middleware, which would do the work again for each visitor.
func (p *Reply) compressed() []byte {
	const leastWorthwhile = 512
	kind := p.header.Get("Content-Type")
	if len(p.body) < leastWorthwhile || !strings.HasPrefix(kind, "text/") && !strings.Contains(kind, "json") && !strings.Contains(kind, "xml") {
		return nil
	}
	var packed bytes.Buffer
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(p.body) // A buffer cannot fail.
	_ = compressor.Close()
	return packed.Bytes()
}

func (p *Reply) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), p.header)
	body := p.body
	if Accepts(r, "gzip") {
		if !p.reused {
			p.gzipped = p.compressed()
		}
		if p.gzipped != nil {
			body = p.gzipped
			w.Header().Set("Content-Encoding", "gzip")
		}
	}
	if p.reused && p.status == http.StatusOK {
		ServeContent(w, r, bytes.NewReader(body), int64(len(body)))
		return
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(p.status)
	_, _ = w.Write(body) // If the client has gone, there is no one to tell.
}

// ServeContent is [http.ServeContent] with the length, which that leaves out for encoded content.
func ServeContent(w http.ResponseWriter, r *http.Request, content io.ReadSeeker, length int64) {
	if r.Header.Get("If-Match") == "" { // or the answer may be a 412, with no body
		w.Header().Set("Content-Length", strconv.FormatInt(length, 10))
	}
	http.ServeContent(w, r, "", time.Time{}, content)
}

// Accepts reports whether the client takes that content encoding.
func Accepts(r *http.Request, encoding string) bool {
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, quality, weighted := strings.Cut(offer, ";")
		if strings.TrimSpace(name) == encoding {
			return !weighted || strings.Trim(quality, " q=0.") != ""
		}
	}
	return false
}
