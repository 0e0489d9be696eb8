package conllu

import (
	"slices"
	"strings"
)

// items cuts a column such as MISC at its bars.
func items(column string) []string { return appendItems(nil, column) }

func appendItems(list []string, column string) []string {
	for more := column != ""; more; {
		var item string
		item, column, more = strings.Cut(column, "|")
		list = append(list, item)
	}
	return list
}

func itemName(item string) string {
	name, _, _ := strings.Cut(item, "=")
	return name
}

func hasName(item, name string) bool {
	return strings.HasPrefix(item, name) && (len(item) == len(name) || item[len(name)] == '=')
}

// valueIn returns the value of a name, or "".
func valueIn(list []string, name string) string {
	for _, item := range list {
		if hasName(item, name) {
			_, value, _ := strings.Cut(item, "=")
			return value
		}
	}
	return ""
}

// put sets a name's value in place, adds it at the end, or removes it if the value is "".
func put(list []string, name, value string) []string {
	named := func(item string) bool { return hasName(item, name) }
	if value == "" {
		return slices.DeleteFunc(list, named)
	}
	item := name + "=" + escape(value)
	if i := slices.IndexFunc(list, named); i >= 0 {
		list[i] = item
		return list
	}
	return append(list, item)
}

// escape keeps a value inside its item, in UD's spelling of the bar.
func escape(value string) string { return strings.ReplaceAll(oneLine(value), "|", `\p`) }

var lineBreakers = strings.NewReplacer("\t", " ", "\n", " ", "\r", " ")

// oneLine keeps a value inside its column.
func oneLine(value string) string {
	for i := range len(value) {
		if value[i] < ' ' {
			return lineBreakers.Replace(value)
		}
	}
	return value
}
