package function

import "strings"

// splitLabel returns the parts of relation:subtype@deep.
func splitLabel(label string) (relation, subtype, deep string) {
	label, deep, _ = strings.Cut(label, "@")
	relation, subtype, _ = strings.Cut(label, ":")
	return relation, subtype, deep
}

func labelRelation(arguments []string) (string, bool) {
	relation, _, _ := splitLabel(arguments[0])
	return relation, relation != ""
}

func labelSubtype(arguments []string) (string, bool) {
	_, subtype, _ := splitLabel(arguments[0])
	return subtype, subtype != ""
}

func labelDeep(arguments []string) (string, bool) {
	_, _, deep := splitLabel(arguments[0])
	return deep, deep != ""
}
