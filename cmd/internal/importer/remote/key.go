package remote

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Key is an Omeka S API key.
type Key struct{ Identity, Credential string }

const (
	identityParameter   = "key_identity"
	credentialParameter = "key_credential"
)

// withoutKey takes the key and any password out of an address. Omeka repeats
// the key in its links, so every address passes through here.
func withoutKey(address *url.URL) *url.URL {
	bare := *address
	bare.User, bare.Fragment = nil, ""
	bare.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(bare.RawQuery, "&"), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		name, _ = url.QueryUnescape(name)
		return name == identityParameter || name == credentialParameter
	}), "&")
	return &bare
}

// keyTransport adds the key to requests for one host, below the client, so that no
// address in an error, a redirect or a Referer has it.
type keyTransport struct {
	home *url.URL
	key  Key
	user *url.Userinfo
	next http.RoundTripper
}

// isHome is true for the same host and port, and for a move from http to https.
func (k keyTransport) isHome(address *url.URL) bool {
	if k.home == nil || !strings.EqualFold(address.Hostname(), k.home.Hostname()) {
		return false
	}
	if address.Scheme == k.home.Scheme {
		return portOf(address) == portOf(k.home)
	}
	return address.Scheme == "https" && portOf(address) == "443" && portOf(k.home) == "80"
}

func portOf(address *url.URL) string {
	return cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
}

func (k keyTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL = withoutKey(request.URL)
	request.Header.Del("Referer")
	if !k.isHome(request.URL) {
		return k.next.RoundTrip(request)
	}
	if k.key != (Key{}) && !strings.Contains(request.URL.Path, "/files/") {
		key := url.Values{identityParameter: {k.key.Identity}, credentialParameter: {k.key.Credential}}
		request.URL.RawQuery = strings.TrimPrefix(request.URL.RawQuery+"&"+key.Encode(), "&")
	}
	if k.user != nil {
		password, _ := k.user.Password()
		request.SetBasicAuth(k.user.Username(), password)
	}
	return k.next.RoundTrip(request)
}

// Redact takes the key out of text that a server had a hand in. A very short
// key is left, since blanking it would mangle ordinary words.
func (c *Client) Redact(text string) string {
	password, _ := c.keys.user.Password()
	for _, secret := range []string{c.keys.key.Credential, c.keys.key.Identity, password} {
		if len(secret) >= 8 {
			text = strings.ReplaceAll(strings.ReplaceAll(text, secret, "REDACTED"), url.QueryEscape(secret), "REDACTED")
		}
	}
	return text
}
