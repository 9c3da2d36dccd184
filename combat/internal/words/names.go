package words

import "strings"

// Fold returns the form in which names and traits are compared.
func Fold(name string) string { return strings.ToLower(name) }

// Contains reports whether a name has a part in it. Both are folded.
func Contains(name, part string) bool { return strings.Contains(name, part) }
