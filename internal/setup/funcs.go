package setup

import (
	"maps"
	"slices"

	"github.com/soulrules/souls/internal/text"
)

// A Binder finds the Go functions that cards name, and notes which are called.
type Binder[F any] struct {
	given  map[string]F
	called map[string]bool
}

// NewBinder returns a binder for a config's functions. A nil one counts as missing.
func NewBinder[F ~func(H), H any](funcs map[string]F) *Binder[F] {
	given := maps.Clone(funcs)
	maps.DeleteFunc(given, func(_ string, fn F) bool { return fn == nil })
	return &Binder[F]{given: given, called: map[string]bool{}}
}

// Bind returns the function with a name, or records that it is missing.
func (b *Binder[F]) Bind(f Faults, field, name string) F {
	fn, ok := b.given[name]
	if f.Require(ok, field, "the Go function %s is missing from Config.Funcs", text.Quote(name)) {
		b.called[name] = true
	}
	return fn
}

// Called returns the names that were bound, sorted.
func (b *Binder[F]) Called() []string { return slices.Sorted(maps.Keys(b.called)) }
