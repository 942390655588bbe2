package view

// First gives at most the first n items.
func First[T any](list []T, n int) []T {
	return list[:min(n, len(list))]
}

// Each converts every item.
func Each[T, U any](list []T, convert func(T) U) []U {
	converted := make([]U, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}
