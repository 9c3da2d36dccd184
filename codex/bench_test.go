package codex_test

import (
	"testing"

	"github.com/soulrules/souls/codex"
)

func BenchmarkCompile(b *testing.B) {
	config := codex.StandardConfig()
	for b.Loop() {
		_, err := codex.New(config)
		must(b, err)
	}
}
