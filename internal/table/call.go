package table

// halt unwinds a card's Go function. It never leaves this package.
type halt struct{}

// Call runs a card's Go function, until it returns or is stopped by [Table.Afford].
func Call[F ~func(H), H any](fn F, handle H) {
	defer func() {
		if r := recover(); r != nil && r != (halt{}) {
			panic(r)
		}
	}()
	fn(handle)
}

// Afford stops the running Go function unless it may make another change. Were its
// calls merely ignored, one that loops until they have worked would never return.
func (t *Table) Afford() {
	if !t.Repeat() {
		panic(halt{})
	}
}
