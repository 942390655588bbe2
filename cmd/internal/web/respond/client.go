package respond

import (
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// hopPort is a port after a forwarded address, which some proxies write and Echo cannot read.
var hopPort = regexp.MustCompile(`(\.\d+|\]):\d+`)

// clientAddress reads X-Forwarded-For from its end, as far as trusted proxies wrote it.
func clientAddress(proxies []netip.Prefix) echo.IPExtractor {
	trusted := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		address := proxy.Masked().Addr()
		trusted = append(trusted, echo.TrustIPRange(&net.IPNet{IP: address.AsSlice(), Mask: net.CIDRMask(proxy.Bits(), address.BitLen())}))
	}
	extract := echo.ExtractIPFromXFFHeader(trusted...)
	return func(r *http.Request) string {
		for i, hops := range r.Header[echo.HeaderXForwardedFor] {
			r.Header[echo.HeaderXForwardedFor][i] = hopPort.ReplaceAllString(hops, "$1")
		}
		return extract(r)
	}
}

// Client names whom a limit counts a request against.
func Client(c echo.Context) netip.Addr {
	client, _ := netip.ParseAddr(c.RealIP()) // All who have no address count as one.
	if client = client.Unmap(); client.Is6() {
		// One household has a whole /64.
		return netip.PrefixFrom(client, 64).Masked().Addr()
	}
	return client
}

// isForwardedHTTPS is not Echo's Scheme, which believes the header from anyone.
func (s *Site) isForwardedHTTPS(r *http.Request) bool {
	scheme, _, _ := strings.Cut(r.Header.Get(echo.HeaderXForwardedProto), ",") // In a chain, the first proxy met the visitor.
	if !strings.EqualFold(strings.TrimSpace(scheme), "https") {
		return false
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // No address is in no range.
	return slices.ContainsFunc(s.TrustedProxies, func(proxy netip.Prefix) bool { return proxy.Contains(peer.Addr().Unmap().WithZone("")) })
}
