package docx

import (
	"errors"
	"path/filepath"
	"regexp"
	"strings"
)

const contentTypes = "[Content_Types].xml"

// mainTypes gives the content type that Word expects under each extension. With another it refuses the file.
var mainTypes = map[string]string{
	".docx": contentType + "document.main+xml",
	".dotx": contentType + "template.main+xml",
	".docm": "application/vnd.ms-word.document.macroEnabled.main+xml",
}

var mainType = regexp.MustCompile(`application/vnd\.[\w.-]+\.main\+xml`)

// typeFor returns the content type that suits a file's name, or "" if any does.
func typeFor(name string) string {
	return mainTypes[strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz")))]
}

// retype gives the file the content type that its new name asks for, among the parts that are rewritten.
func (f *File) retype(name string, rewritten map[string]string) error {
	wanted := typeFor(name)
	types, _, err := f.parse(contentTypes)
	if old := mainType.FindString(types); err != nil || wanted == "" || old == "" || old == wanted {
		return err
	}
	if strings.Contains(types, "vbaProject") && wanted != mainTypes[".docm"] {
		return errors.New("this document has macros, which only a file named .docm can hold")
	}
	rewritten[f.find(contentTypes).Name] = inUTF8(mainType.ReplaceAllLiteralString(types, wanted))
	return nil
}
