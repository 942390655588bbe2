// Package remote downloads from another catalogue's server, with time-outs
// and retries, and keeps its key to that server alone.
package remote

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
)

// defaultTimeout is how long a server may stay silent.
const defaultTimeout = 15 * time.Second

// Client makes requests one at a time, which is as much as a small archive's
// server should be asked to bear.
type Client struct {
	keys    keyTransport
	timeout time.Duration
}

// New makes a client whose key goes only to the host of home, which may be "".
// A key within home counts as given.
func New(home string, key Key, timeout time.Duration) (*Client, error) {
	timeout = cmp.Or(timeout, defaultTimeout)
	keys := keyTransport{next: silenceTransport{http.DefaultTransport, timeout}}
	if home != "" {
		address, err := url.Parse(home)
		if err != nil || address.Host == "" {
			// The parser's own message would repeat the key.
			return nil, errors.New("the address is not valid; it should look like https://example.org/api/items")
		}
		keys.key.Identity = cmp.Or(key.Identity, address.Query().Get(identityParameter))
		keys.key.Credential = cmp.Or(key.Credential, address.Query().Get(credentialParameter))
		if keys.key.Classic = key.Classic; strings.Contains(address.Path, "/api/") {
			keys.key.Classic = cmp.Or(address.Query().Get(classicParameter), key.Classic)
		}
		keys.home, keys.user = keys.strip(address), address.User
	}
	if (keys.key.Identity == "") != (keys.key.Credential == "") {
		return nil, errors.New("a key has two parts; give both --key-identity and --key-credential")
	}
	return &Client{keys, timeout}, nil
}

// Home is the address that the client was made for, fit to print.
func (c *Client) Home() string { return c.keys.home.String() }

// AtHome reports whether an address is on the host that the client was made for.
func (c *Client) AtHome(address string) bool {
	parsed, err := c.parse(address)
	return err == nil && c.keys.isHome(parsed)
}

// parse mends the http links that a server behind an https proxy gives to itself.
func (c *Client) parse(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil {
		return nil, errors.New("an address is not valid")
	}
	if home := c.keys.home; home != nil && home.Scheme == "https" && strings.EqualFold(parsed.Host, home.Host) {
		parsed.Scheme = home.Scheme
	}
	return c.keys.strip(parsed), nil
}

var (
	linkPattern = regexp.MustCompile(`<([^>]*)>([^<]*)`)
	nextPattern = regexp.MustCompile(`(?i);\s*rel\s*=\s*("[^"]*\bnext\b[^"]*"|next\b)`)
)

// nextPage reads the Link header.
func (c *Client) nextPage(response *http.Response) string {
	for _, link := range linkPattern.FindAllStringSubmatch(strings.Join(response.Header.Values("Link"), ","), -1) {
		if next, err := response.Request.URL.Parse(link[1]); err == nil && nextPattern.MatchString(link[2]) {
			return c.keys.strip(next).String()
		}
	}
	return ""
}
