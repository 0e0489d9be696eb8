package document

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"example.org/llano/internal/base/diag"
)

func smallImage(t *testing.T) []byte {
	t.Helper()
	var file bytes.Buffer
	check(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 30, 20))))
	return file.Bytes()
}

func TestANewWordFileHasEachImageOrAWarning(t *testing.T) {
	data := smallImage(t)
	inline := "data:image/png;base64," + base64.StdEncoding.EncodeToString(data)
	var warnings []string
	target := Target{
		Format: DOCX, Images: fstest.MapFS{"fotos/el sol.png": {Data: data}, "a.svg": {Data: []byte("<svg/>")}},
		Report: func(d diag.Diagnostic) { warnings = append(warnings, d.Message) },
	}
	output := run(t, "a.md", "Vea ![](./fotos/el%20sol.png) hoy.\n\n![Sol & mar]("+inline+")\n\n![Luz](https://example.org/a.png) ![Mar](a.svg) ![Río](../a.png)\n", unchanged, target)
	checkWordFile(t, output)
	equal(t, run(t, "a.docx", output, unchanged, Target{Format: Markdown}), "Vea ![]("+inline+") hoy.\n\n![Sol \\& mar]("+inline+")\n\n\\[Luz\\] \\[Mar\\] \\[Río\\]\n")
	equal(t, len(warnings), 3)
	equal(t, strings.Contains(warnings[1], `"a.svg" is not in the Word file, because it is not PNG`), true)
}
