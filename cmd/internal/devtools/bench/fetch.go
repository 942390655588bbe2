package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// newRequest asks for a compressed answer, as a browser does.
func newRequest(ctx context.Context, method, address, form string) *http.Request {
	request, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(form))
	if err != nil {
		panic(err) // The addresses are our own.
	}
	request.Header = http.Header{"Accept-Encoding": {"gzip"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	return request
}

// unseen takes a request past the cache, which keeps a page for each name that the server is called by.
func unseen(request *http.Request, number int) *http.Request {
	request.Host = fmt.Sprintf("visitor-%d.localhost", number)
	return request
}

// exchange gives a body as it was sent.
func exchange(client *http.Client, request *http.Request) ([]byte, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return nil, fmt.Errorf("%s answered %s", request.URL, response.Status)
	}
	return io.ReadAll(response.Body)
}

func fetch(ctx context.Context, address string) ([]byte, error) {
	return exchange(http.DefaultClient, newRequest(ctx, http.MethodGet, address, ""))
}
