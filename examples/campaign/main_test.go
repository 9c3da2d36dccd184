package main

import (
	"strings"
	"testing"
)

func TestARunEndsAndNamesNoSeat(t *testing.T) {
	for seed := range uint64(3) {
		var out strings.Builder
		if err := run(&out, seed); err != nil {
			t.Fatal(err)
		}
		story := out.String()
		ended := strings.HasSuffix(story, "cleared.\n") || strings.HasSuffix(story, "Wren has lost.\n== The run is over.\n")
		if !ended || strings.Contains(strings.ToLower(story), "seat") {
			t.Errorf("seed %d:\n%s", seed, story)
		}
	}
}
