package setup

import (
	"maps"
	"reflect"
	"slices"

	"github.com/soulrules/souls"
)

// CardsNamed returns each card ID that occurs anywhere in plain data, such as a
// position, in order. It goes by type, so that a new field cannot be forgotten.
func CardsNamed[T any](data T) []souls.CardID {
	found := map[souls.CardID]bool{}
	findCards(reflect.ValueOf(data), found)
	delete(found, "")
	return slices.Sorted(maps.Keys(found))
}

func findCards(v reflect.Value, found map[souls.CardID]bool) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[souls.CardID]() {
			found[souls.CardID(v.String())] = true
		}
	case reflect.Pointer:
		findCards(v.Elem(), found)
	case reflect.Struct:
		for _, field := range v.Fields() {
			findCards(field, found)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			findCards(v.Index(i), found)
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			findCards(key, found)
			findCards(value, found)
		}
	}
}
