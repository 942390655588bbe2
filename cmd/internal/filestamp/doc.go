// Package filestamp tells whether a file has changed, without reading it.
package filestamp
