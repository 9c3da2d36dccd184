// Package godottest imitates Godot's JSON, for tests.
package godottest

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
)

// Rewrite returns JSON as Godot 4 writes it again after parsing it: the keys
// are sorted, and every number has been a float and has a decimal point.
func Rewrite(t testing.TB, data []byte) []byte {
	t.Helper()
	var tree any
	if err := json.Unmarshal(data, &tree); err != nil {
		t.Fatal(err)
	}
	data, err := json.Marshal(withPoints(tree))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func withPoints(value any) any {
	switch v := value.(type) {
	case map[string]any:
		for name := range v {
			v[name] = withPoints(v[name])
		}
	case []any:
		for i := range v {
			v[i] = withPoints(v[i])
		}
	case float64:
		if digits := strconv.FormatFloat(v, 'f', -1, 64); !strings.Contains(digits, ".") {
			return json.Number(digits + ".0")
		}
	}
	return value
}
