package tables

import (
	"net/netip"
	"testing"
)

func TestTheLimitRemembersABoundedNumberOfClients(t *testing.T) {
	known, client := newMakers(), netip.MustParseAddr("10.0.0.0")
	for range 2 * mostMakers {
		client = client.Next()
		known.Set(client, nil)
	}
	if known.CleanUp(); known.EstimatedSize() != mostMakers {
		t.Errorf("it remembers %d", known.EstimatedSize())
	}
}
