package filestamp

import (
	"io/fs"
	"syscall"
	"time"
)

// Identity gives a file's inode and when that last changed, which no tool can set back.
func Identity(info fs.FileInfo) (inode uint64, changed time.Time) {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return stat.Ino, time.Unix(stat.Ctim.Unix())
	}
	return 0, info.ModTime()
}
