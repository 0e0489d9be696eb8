// Package store is the file format of models and checkpoints, and the hash tables kept in them.
//
// A file is a modelfile.Header, a CRC-32 of the rest, and one value: its fields in
// order, little-endian, with a count before each slice and string. Byte slices are
// not copied on reading, so the bulk of an embedded model is used where it lies.
package store

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"reflect"

	"example.org/llano/internal/base/modelfile"
)

// Format names a kind of file. Its version must rise whenever the stored types change.
type Format struct {
	Kind    string
	Version int
}

func (f Format) header() modelfile.Header {
	return modelfile.Header{Label: f.Kind, Name: f.Kind, Version: f.Version}
}

var order = binary.LittleEndian

// Encode returns the file for the value that v points to. It stores exported fields only.
func (f Format) Encode(v any) []byte {
	body := encode(nil, reflect.ValueOf(v).Elem())
	head := []byte(f.header().Line())
	return append(order.AppendUint32(head, crc32.ChecksumIEEE(body)), body...)
}

// Decode reads a file into the value that v points to, which goes on referring to data.
func (f Format) Decode(data []byte, v any) error {
	body, err := f.body(data)
	if err != nil {
		return err
	}
	if crc32.ChecksumIEEE(body[4:]) != order.Uint32(body) {
		return errDamaged
	}
	return f.DecodeTrusted(data, v)
}

// DecodeTrusted is Decode without the checksum, which would page in the whole of an embedded file.
func (f Format) DecodeTrusted(data []byte, v any) error {
	body, err := f.body(data)
	if err != nil {
		return err
	}
	d := decoder{rest: body[4:]}
	d.decode(reflect.ValueOf(v).Elem())
	if d.short || len(d.rest) > 0 {
		return errDamaged
	}
	return nil
}

var errDamaged = errors.New("the file is damaged or incomplete")

// body returns what follows the header: the checksum and the value.
func (f Format) body(data []byte) ([]byte, error) {
	offset, err := f.header().Check(string(data[:min(len(data), modelfile.MaxHeader)]))
	if err != nil {
		return nil, err
	}
	if len(data) < offset+4 {
		return nil, errDamaged
	}
	return data[offset:], nil
}

func encode(out []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Pointer:
		return encode(out, v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				out = encode(out, v.Field(i))
			}
		}
		return out
	case reflect.Int:
		return order.AppendUint32(out, uint32(v.Int()))
	case reflect.String:
		return append(order.AppendUint32(out, uint32(v.Len())), v.String()...)
	case reflect.Slice:
		out = order.AppendUint32(out, uint32(v.Len()))
		if !isNumber(v.Type().Elem()) {
			for i := range v.Len() {
				out = encode(out, v.Index(i))
			}
			return out
		}
	}
	out, err := binary.Append(out, order, v.Interface())
	if err != nil {
		panic(err) // a type that cannot be stored is a mistake in the program
	}
	return out
}

func isNumber(t reflect.Type) bool {
	return t.Kind() == reflect.Uint8 || t.Kind() == reflect.Int32 || t.Kind() == reflect.Float32
}

type decoder struct {
	rest  []byte
	short bool
}

func (d *decoder) take(n int) []byte {
	if n < 0 || n > len(d.rest) {
		d.rest = nil
		d.short = true
		return nil
	}
	part := d.rest[:n:n]
	d.rest = d.rest[n:]
	return part
}

func (d *decoder) number() int {
	if b := d.take(4); !d.short {
		return int(int32(order.Uint32(b)))
	}
	return 0
}

func (d *decoder) decode(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.decode(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				d.decode(v.Field(i))
			}
		}
	case reflect.Int:
		v.SetInt(int64(d.number()))
	case reflect.String:
		v.SetString(string(d.take(d.number())))
	case reflect.Slice:
		d.slice(v, d.number())
	default:
		d.fixed(v.Addr().Interface())
	}
}

func (d *decoder) slice(v reflect.Value, n int) {
	if n < 0 || n > len(d.rest) {
		d.short = true
		return
	}
	if v.Type().Elem().Kind() == reflect.Uint8 {
		v.SetBytes(d.take(n))
		return
	}
	v.Set(reflect.MakeSlice(v.Type(), n, n))
	if isNumber(v.Type().Elem()) {
		d.fixed(v.Interface())
		return
	}
	for i := range n {
		d.decode(v.Index(i))
	}
}

func (d *decoder) fixed(v any) {
	if _, err := binary.Decode(d.take(binary.Size(v)), order, v); err != nil {
		d.short = true
	}
}
