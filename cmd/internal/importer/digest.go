package importer

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.org/atlas/catalogue/exchange"
)

// digest stands for a text in the index and the import log. Zero stands for none.
type digest uint64

func digestOf(texts ...string) digest {
	joined := strings.Join(texts, "\x00")
	if joined == "" {
		return 0
	}
	sum := sha256.Sum256([]byte(joined))
	return digest(binary.BigEndian.Uint64(sum[:]))
}

// checksumOf ignores line ends, which Git changes on Windows.
func checksumOf(file []byte) digest {
	return digestOf(string(bytes.ReplaceAll(file, []byte("\r\n"), []byte("\n"))))
}

// fingerprintOf is the same for the same item, wherever it stands in its source.
func fingerprintOf(item exchange.Item) digest {
	item.Place, item.Notes = "", nil
	encoded, _ := json.Marshal(item) // an item is made of what JSON can hold
	return digestOf(string(encoded))
}

func (d digest) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%016x", uint64(d)), nil }

func (d *digest) UnmarshalText(text []byte) error {
	number, err := strconv.ParseUint(string(text), 16, 64)
	*d = digest(number)
	return err
}
