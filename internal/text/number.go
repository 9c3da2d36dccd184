package text

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
)

// maxDigits is the length of the largest number of 64 bits.
const maxDigits = 20

var errFraction = errors.New("not a whole number")

// Digits returns a whole number in any JSON spelling, such as 1.0, 10E-1 or -0.0, as plain
// digits that strconv can read. Anything else, and any number too long for 64 bits, stays as it is.
func Digits(word string) string {
	if strings.Trim(word, "0123456789+-.eE") != "" || !json.Valid([]byte(word)) {
		return word
	}
	digits, err := whole(word)
	if err != nil {
		return word
	}
	return digits
}

// whole writes a valid JSON number in plain digits. It only moves the decimal point,
// so nothing is rounded, and a huge exponent costs no more than a small one.
func whole(number string) (string, error) {
	if number != "-0" && !strings.ContainsAny(number, ".eE") {
		return number, nil
	}
	mantissa, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	magnitude, negative := strings.CutPrefix(mantissa, "-")
	integer, fraction, _ := strings.Cut(magnitude, ".")
	all := strings.TrimLeft(integer+fraction, "0")
	digits := strings.TrimRight(all, "0")
	// An exponent past 32 bits is read as the nearest within them, which no file's digits can make up for.
	power, _ := strconv.ParseInt(cmp.Or(exponent, "0"), 10, 32)
	zeros := power + int64(len(all)-len(digits)-len(fraction))
	switch {
	case digits == "":
		return "0", nil
	case zeros < 0:
		return "", errFraction
	case int64(len(digits))+zeros > maxDigits:
		return "", strconv.ErrRange
	case negative:
		digits = "-" + digits
	}
	return digits + strings.Repeat("0", int(zeros)), nil
}

func isInteger(t reflect.Type) bool { return reflect.Int <= t.Kind() && t.Kind() <= reflect.Uintptr }

// digitsFor returns a valid JSON number in plain digits, if the integer type t can hold it.
func digitsFor(t reflect.Type, number string) (string, error) {
	digits, err := whole(number)
	if errors.Is(err, errFraction) {
		return "", fmt.Errorf("must be a whole number, not %s", Quote(number))
	}
	if reflect.Zero(t).CanUint() {
		if _, err := strconv.ParseUint(digits, 10, t.Bits()); err != nil {
			return "", fmt.Errorf("must be a whole number from 0 to %d", uint64(math.MaxUint64)>>(64-t.Bits()))
		}
	} else if _, err := strconv.ParseInt(digits, 10, t.Bits()); err != nil {
		most := int64(math.MaxInt64) >> (64 - t.Bits())
		return "", fmt.Errorf("must be from %d to %d", -most-1, most)
	}
	return digits, nil
}
