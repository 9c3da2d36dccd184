// Package guard turns a caller's mistakes into errors. It imports no other package
// of this module, so that all of them may use it.
package guard

import (
	"fmt"
	"reflect"
)

// Recover is deferred, to stop a panic and leave it in err. A panic on a goroutine
// that the library started would end the host, with no way for it to step in.
func Recover(err *error) {
	switch cause := recover().(type) {
	case nil:
	case error:
		*err = fmt.Errorf("panic: %w", cause)
	default:
		*err = fmt.Errorf("panic: %v", cause)
	}
}

// IsNil reports whether an interface is nil or holds a nil pointer, as it does when
// a constructor's error has been ignored.
func IsNil[T any](value T) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}
