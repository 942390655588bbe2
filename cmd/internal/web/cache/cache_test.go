package cache

import (
	"net/http"
	"strconv"
	"testing"
)

func TestCacheKeepsWithinItsBytesAndItsGeneration(t *testing.T) {
	cache, built := New(100<<10), 0
	get := func(n int, generation uint64, meanwhile func()) {
		_, err := cache.Get(t.Context(), Key{Path: strconv.Itoa(n)}, generation, func() (*Reply, error) {
			built++
			meanwhile()
			return NewReply(http.StatusOK, http.Header{}, make([]byte, 9<<10)), nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	for n := range 50 {
		get(n, 1, func() {})
	}
	if cache.kept.CleanUp(); cache.kept.WeightedSize() > 100<<10 || cache.kept.EstimatedSize() < 5 {
		t.Errorf("%d replies of %d bytes are kept", cache.kept.EstimatedSize(), cache.kept.WeightedSize())
	}
	built = 0
	get(49, 2, func() {})
	if get(49, 2, func() {}); built != 1 || cache.kept.EstimatedSize() != 1 {
		t.Errorf("after a change it was built %d times, and %d replies are kept", built, cache.kept.EstimatedSize())
	}
	get(1, 2, func() { get(2, 3, func() {}) })
	built = 0
	if get(1, 3, func() {}); built != 1 {
		t.Error("a reply begun before the change was kept")
	}
}
