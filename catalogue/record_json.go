package catalogue

import (
	"encoding/json"
	"reflect"
)

// MarshalJSON writes an empty list as [], so that clients need not test for null.
func (r Record) MarshalJSON() ([]byte, error) {
	type fields Record
	record := reflect.ValueOf(&r).Elem()
	for i := range record.NumField() {
		if field := record.Field(i); field.Kind() == reflect.Slice && field.IsNil() {
			field.Set(reflect.MakeSlice(field.Type(), 0, 0))
		}
	}
	return json.Marshal(fields(r))
}
