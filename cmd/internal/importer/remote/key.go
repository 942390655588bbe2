package remote

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// Key is an API key: Omeka S's two parts, or Omeka Classic's one.
type Key struct{ Identity, Credential, Classic string }

func (k Key) query() string {
	if k.Classic != "" {
		return url.Values{classicParameter: {k.Classic}}.Encode()
	}
	return url.Values{identityParameter: {k.Identity}, credentialParameter: {k.Credential}}.Encode()
}

const (
	identityParameter   = "key_identity"
	credentialParameter = "key_credential"
	classicParameter    = "key"
)

// Bare gives a source's address without its key.
func Bare(address string) string {
	client, err := New(address, Key{}, 0)
	if err != nil {
		return address
	}
	return client.Home()
}

// HasKey reports whether the client was given a key.
func (c *Client) HasKey() bool { return c.keys.key != Key{} }

// IsClassic reports whether that key is Omeka Classic's.
func (c *Client) IsClassic() bool { return c.keys.key.Classic != "" }

// WithoutKey gives a client that asks as a stranger would.
func (c *Client) WithoutKey() *Client {
	stranger := *c
	stranger.keys.unused = true
	return &stranger
}

// strip takes the key and any password out of an address. Omeka repeats
// the key in its links, so every address passes through here.
func (k keyTransport) strip(address *url.URL) *url.URL {
	bare := *address
	bare.User, bare.Fragment = nil, ""
	bare.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(bare.RawQuery, "&"), func(pair string) bool {
		name, value, _ := strings.Cut(pair, "=")
		name, _ = url.QueryUnescape(name)
		value, _ = url.QueryUnescape(value)
		// Other sites have a parameter "key" of their own.
		return name == identityParameter || name == credentialParameter || name == classicParameter && value == k.key.Classic
	}), "&")
	return &bare
}

// keyTransport adds the key to requests for one host, below the client, so that no
// address in an error, a redirect or a Referer has it.
type keyTransport struct {
	home *url.URL
	key  Key
	// unused keeps the key only to take it out of addresses and messages.
	unused bool
	user   *url.Userinfo
	next   http.RoundTripper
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
	request.URL = k.strip(request.URL)
	request.Header.Del("Referer")
	if !k.isHome(request.URL) {
		return k.next.RoundTrip(request)
	}
	if k.key != (Key{}) && !k.unused && !strings.Contains(request.URL.Path, "/files/") {
		request.URL.RawQuery = strings.TrimPrefix(request.URL.RawQuery+"&"+k.key.query(), "&")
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
	for _, secret := range []string{c.keys.key.Credential, c.keys.key.Identity, c.keys.key.Classic, password} {
		if len(secret) >= 8 {
			text = strings.ReplaceAll(strings.ReplaceAll(text, secret, "REDACTED"), url.QueryEscape(secret), "REDACTED")
		}
	}
	return text
}
