package locale

import (
	_ "embed"
	"fmt"
	"sync"
)

var (
	//go:embed en.json
	english []byte
	//go:embed ja.json
	japanese []byte
)

// English and Japanese return the words that all games share.
var (
	English  = sync.OnceValue(func() *Catalogue { return mustRead(english) })
	Japanese = sync.OnceValue(func() *Catalogue { return mustRead(japanese) })
)

func mustRead(data []byte) *Catalogue {
	c, fault := Read(data)
	if fault != nil {
		panic(fmt.Errorf("a shared catalogue: line %d: %s: %w", fault.Line, fault.Field, fault.Err))
	}
	return c
}
