package text

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxDepth limits how deeply JSON may nest.
const MaxDepth = 32

// bytesPerItem sets the longest list that a file may have, from the limit on its
// size. Empty items are short to write, but not to hold.
const bytesPerItem = 256

// MaxSaveItems is the longest list in a save.
const MaxSaveItems = MaxSave / bytesPerItem

// A Fault is what is wrong with a JSON document, and where.
type Fault struct {
	Line  int    // from 1; 0 for the whole document
	Card  string // the "id" of the enclosing object, if it came before the fault
	Field string // such as cards[3].cost
	Err   error
}

// DecodeJSON reads a file into dst, over the values that dst already has. It is
// stricter than encoding/json, which would drop a field that is unknown,
// misspelt or repeated, but takes a whole number in any spelling. After a fault
// dst must be discarded.
func DecodeJSON[T any](data []byte, limit int, dst *T) *Fault {
	return decodeWith(walker{}, data, limit, dst)
}

// DecodePart is [DecodeJSON] for what another program wrote, of which dst is only a part.
// Like encoding/json, it passes over a field that it does not know, and takes a name in any case.
func DecodePart[T any](data []byte, limit int, dst *T) *Fault {
	return decodeWith(walker{foreign: true}, data, limit, dst)
}

func decodeWith[T any](w walker, data []byte, limit int, dst *T) *Fault {
	data, err := Decode(data, limit)
	if err != nil {
		return &Fault{Err: err}
	}
	w.data, w.maxItems, w.fields = data, max(limit, MaxFile)/bytesPerItem, map[reflect.Type]fieldTypes{}
	w.tokens = json.NewDecoder(bytes.NewReader(data))
	w.tokens.UseNumber()
	if err := w.document(reflect.TypeFor[T]()); err != nil {
		return w.fault(err)
	}
	if w.inDigits != nil {
		data = slices.Concat(w.inDigits, data[w.copied:])
	}
	if err := json.Unmarshal(data, dst); err != nil {
		return &Fault{Err: err}
	}
	return nil
}

// DecodeVersioned is [DecodeJSON] for a file with a "format" field. A file newer
// than the given format is refused as such, whatever else is in it.
func DecodeVersioned[T any](data []byte, limit, newest int, dst *T) *Fault {
	data, err := Decode(data, limit)
	if err != nil {
		return &Fault{Err: err}
	}
	var header struct {
		Format json.RawMessage `json:"format"`
	}
	_ = json.Unmarshal(data, &header) // DecodeJSON describes any fault better
	switch format, _ := strconv.Atoi(Digits(string(header.Format))); {
	case format > newest:
		return &Fault{Err: fmt.Errorf("format %d is newer than this release reads (format %d); upgrade to open it", format, newest)}
	case format < 0:
		return &Fault{Err: fmt.Errorf("there is no format %d", format)}
	}
	return DecodeJSON(data, limit, dst)
}

// ForRuleset returns the fault in a file, unless the file says that it is for another
// ruleset. That is then the fault to report. what is the kind of file.
func ForRuleset(data []byte, what, ruleset string, fault *Fault) *Fault {
	if fault == nil || fault.Line == 0 {
		return fault // it was refused as a whole
	}
	var header struct {
		Ruleset string `json:"ruleset"`
	}
	data, _ = Decode(data, len(data))
	if json.Unmarshal(data, &header) != nil || header.Ruleset == "" || header.Ruleset == ruleset {
		return fault
	}
	return &Fault{Field: "ruleset", Err: fmt.Errorf("the %s is for %s, not %s", what, Quote(header.Ruleset), ruleset)}
}

// Respell mends an error from reading data as JSON. For a character outside ASCII,
// such as a curly quote, encoding/json names only its first byte.
func Respell(data []byte, err error) error {
	if _, ok := errors.AsType[*json.SyntaxError](err); !ok {
		return err
	}
	// A Decoder's offsets do not count from the start of the data.
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage)))
	if !ok || syntax.Offset == 0 || !strings.HasPrefix(syntax.Error(), "invalid character") {
		return err
	}
	switch r, _ := utf8.DecodeRune(data[syntax.Offset-1:]); {
	case r < utf8.RuneSelf:
		return err
	case unicode.Is(unicode.Quotation_Mark, r):
		return fmt.Errorf(`invalid character %q; JSON takes only the straight quote "`, r)
	default:
		return fmt.Errorf("invalid character %q (%U)", r, r)
	}
}

type fieldTypes map[string]reflect.Type

// inAnyCase returns the field that encoding/json would take a name for.
func (f fieldTypes) inAnyCase(name string) (string, bool) {
	for known := range f {
		if strings.EqualFold(known, name) {
			return known, true
		}
	}
	return "", false
}

// A walker checks tokens against a Go type. It stops at the first error, with
// path and card still saying where that was.
type walker struct {
	data     []byte
	maxItems int
	foreign  bool // for DecodePart
	tokens   *json.Decoder
	fields   map[reflect.Type]fieldTypes
	path     []string
	card     string

	// encoding/json reads an integer only from plain digits. Once one is spelt otherwise,
	// inDigits is data[:copied] with its integers written that way.
	inDigits []byte
	copied   int
}

func (w *walker) fault(err error) *Fault {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the JSON ends too early; is the file empty or cut short?")
	}
	return &Fault{
		Line:  1 + bytes.Count(w.data[:w.tokens.InputOffset()], []byte("\n")),
		Card:  w.card,
		Field: strings.TrimPrefix(strings.Join(w.path, ""), "."),
		Err:   Respell(w.data, err),
	}
}

func (w *walker) document(t reflect.Type) error {
	if err := w.value(t); err != nil {
		return err
	}
	if _, err := w.tokens.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more text after the JSON ends")
	}
	return nil
}

func (w *walker) value(t reflect.Type) error {
	if len(w.path) > MaxDepth {
		return fmt.Errorf("nested deeper than the limit of %d", MaxDepth)
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if readsItself(t) {
		return w.tokens.Decode(reflect.New(t).Interface())
	}
	token, err := w.tokens.Token()
	if err != nil || token == nil {
		return err
	}
	switch kind := t.Kind(); {
	case token == json.Delim('{') && (kind == reflect.Struct || kind == reflect.Map):
		return w.object(t)
	case token == json.Delim('[') && (kind == reflect.Slice || kind == reflect.Array):
		return w.list(t)
	case isInteger(t):
		return w.integer(t, token)
	}
	if id, ok := token.(string); ok && len(w.path) > 0 && w.path[len(w.path)-1] == ".id" {
		w.card = id
	}
	return checkScalar(t, token)
}

func (w *walker) integer(t reflect.Type, token json.Token) error {
	number, ok := token.(json.Number)
	if !ok {
		return errors.New("must be a whole number, with no quotes")
	}
	digits, err := digitsFor(t, string(number))
	if err == nil && digits != string(number) {
		end := int(w.tokens.InputOffset())
		w.inDigits = append(append(w.inDigits, w.data[w.copied:end-len(number)]...), digits...)
		w.copied = end
	}
	return err
}

func readsItself(t reflect.Type) bool {
	p := reflect.PointerTo(t)
	return p.Implements(reflect.TypeFor[json.Unmarshaler]()) || p.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

func (w *walker) object(t reflect.Type) error {
	enclosing, seen := w.card, map[string]bool{}
	for w.tokens.More() {
		token, err := w.tokens.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string) // the decoder allows nothing else here
		name, member, err := w.member(t, key)
		if err != nil {
			return err
		}
		if seen[name] {
			return fmt.Errorf("%s is given twice", Quote(name))
		}
		seen[name] = true
		if !Printable(name) || len(name) > maxQuoted {
			name = Quote(name)
		}
		if err := w.descend("."+name, member); err != nil {
			return err
		}
	}
	w.card = enclosing
	_, err := w.tokens.Token()
	return err
}

// member returns the name and the type of what a key stands for.
func (w *walker) member(t reflect.Type, key string) (string, reflect.Type, error) {
	if t.Kind() == reflect.Map {
		return key, t.Elem(), nil
	}
	if w.fields[t] == nil {
		w.fields[t] = fieldsOf(t)
	}
	fields := w.fields[t]
	if member, ok := fields[key]; ok {
		return key, member, nil
	}
	if !w.foreign {
		return "", nil, Unknown("field", key, maps.Keys(fields))
	}
	if name, ok := fields.inAnyCase(key); ok {
		return name, fields[name], nil
	}
	return key, reflect.TypeFor[json.RawMessage](), nil
}

func fieldsOf(t reflect.Type) fieldTypes {
	fields := fieldTypes{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			fields[name] = field.Type
		}
	}
	return fields
}

func (w *walker) list(t reflect.Type) error {
	most := w.maxItems
	if t.Kind() == reflect.Array {
		most = t.Len()
	}
	for i := 0; w.tokens.More(); i++ {
		if i == most {
			return fmt.Errorf("has more than %d items", most)
		}
		if err := w.descend("["+strconv.Itoa(i)+"]", t.Elem()); err != nil {
			return err
		}
	}
	_, err := w.tokens.Token()
	return err
}

func (w *walker) descend(step string, t reflect.Type) error {
	w.path = append(w.path, step)
	if err := w.value(t); err != nil {
		return err
	}
	w.path = w.path[:len(w.path)-1]
	return nil
}

func checkScalar(t reflect.Type, token json.Token) error {
	_, isNumber := token.(json.Number)
	_, isString := token.(string)
	_, isBool := token.(bool)
	switch {
	case reflect.Zero(t).CanFloat():
		return want(isNumber, "a number")
	case t.Kind() == reflect.String:
		return want(isString, "text in double quotes")
	case t.Kind() == reflect.Bool:
		return want(isBool, "true or false")
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Array:
		return errors.New("must be a list in square brackets")
	}
	return errors.New("must be an object in braces")
}

func want(ok bool, what string) error {
	if ok {
		return nil
	}
	return errors.New("must be " + what)
}
