package index

import (
	"crypto/sha256"
	"encoding/binary"
	"io/fs"
	"time"

	"example.org/atlas/cmd/internal/filestamp"
)

// noStamp means that only a file's bytes can tell whether it changed.
const noStamp = 0

// stampOf stands for a file's size and times. An embedded file has no times,
// and a file written just now may be written again within one tick of the
// file system's clock, so neither gets a stamp.
func stampOf(info fs.FileInfo, now time.Time) int64 {
	inode, changed := filestamp.Identity(info)
	tick := 50 * time.Millisecond
	if changed.Nanosecond() == 0 {
		tick = 3 * time.Second // FAT counts in twos
	}
	if changed.IsZero() || now.Sub(changed) < tick {
		return noStamp
	}
	var times []byte
	for _, n := range []int64{info.Size(), info.ModTime().UnixNano(), changed.UnixNano(), int64(inode)} {
		times = binary.BigEndian.AppendUint64(times, uint64(n))
	}
	return digestOf(times)
}

// digestOf is never 0.
func digestOf(data []byte) int64 {
	sum := sha256.Sum256(data)
	return int64(binary.BigEndian.Uint64(sum[:])) | 1
}
