//go:build js && wasm

// Wasm searches a static export inside the browser, with the server's own code.
// It gives scripts/search/search-worker.ts two functions, which return JSON or an Error.
package main

import (
	"encoding/json"
	"syscall/js"

	"example.org/atlas/catalogue/internal/search"
)

func main() {
	var exported *search.Exported
	offer("loadSearch", func(arguments []js.Value) (_ any, err error) {
		exported, err = search.Load([]byte(arguments[0].String()), []byte(arguments[1].String()))
		return nil, err
	})
	offer("search", func(arguments []js.Value) (any, error) {
		return exported.Search(arguments[0].String(), arguments[1].Int())
	})
	select {}
}

func offer(name string, answer func([]js.Value) (any, error)) {
	js.Global().Set(name, js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		value, err := answer(arguments)
		if err != nil {
			return js.Global().Get("Error").New(err.Error())
		}
		encoded, _ := json.Marshal(value) // results are only texts and numbers
		return string(encoded)
	}))
}
