//go:build !linux && !darwin

package filestamp

import (
	"io/fs"
	"time"
)

// Identity has only the time of the last write to go by on this system.
func Identity(info fs.FileInfo) (inode uint64, changed time.Time) { return 0, info.ModTime() }
