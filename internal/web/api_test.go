package web

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/simplify/pipeline"
)

func TestSimplifyOptions(t *testing.T) {
	s := newServer(Options{})
	for want, body := range map[string]object{
		simplified:                                  {},
		"Ana pinta el dormitorio y vende leche.":    {"profile": "words"},
		"Ana pinta la habitación. Ana vende leche.": {"choices": object{"synonym-13": "habitación"}},
		"Ana pinta la alcoba. Ana vende leche.":     {"reject": []string{"synonym-13"}},
		"Ana pinta la alcoba y vende leche.":        {"keep": []string{"alcoba"}, "skip": []string{"split"}},
		"<p>Ana pinta el <b>dormitorio</b>.</p>":    {"text": "<p>Ana pinta la <b>alcoba</b>.</p>", "format": "html"},
		"":                                          {"text": ""},
	} {
		if body["text"] == nil {
			body["text"] = sample
		}
		var got struct{ Text string }
		if err := json.Unmarshal([]byte(expect(t, s, request("/v1/simplify", body), 200)), &got); err != nil || got.Text != want {
			t.Errorf("%v: got %q, %v; want %q", body, got.Text, err, want)
		}
	}
}

func TestAReviewTakesTerms(t *testing.T) {
	s := New(Options{Grammar: must(pipeline.Load("es"))})
	body := object{"text": "Traiga la hoja verde.", "terms": "término;cambio;definición\nhoja verde;;El papel que le dimos."}
	expect(t, s, request("/v1/review", body), 200, `"kind":"hard_word","text":"hoja verde"`, "El papel que le dimos.")
	body["terms"] = "color;peso\nverde;3"
	expect(t, s, request("/v1/review", body), 400, "terms:1")
}

func TestBadRequestsNameTheirCause(t *testing.T) {
	s := newServer(Options{})
	for body, cause := range map[string]string{
		``:                                 "one JSON object",
		`["Hola"]`:                         "one JSON object",
		`{"text": "a"} {"text": "b"}`:      "one JSON object",
		`Hola`:                             "not the JSON",
		`{}`:                               `no \"text\"`,
		`{"text": 3}`:                      `\"text\" cannot be a JSON number`,
		`{"texto": "Hola"}`:                "unknown field",
		"{\"text\": \"ni\xf1o\"}":          "UTF-8",
		`{"text": "a", "format": "docx"}`:  "text, markdown or html",
		`{"text": "a", "profile": "word"}`: "did you mean",
		`{"text": "a", "skip": ["x"]}`:     "no stage or kind",
	} {
		expect(t, s, request("/v1/simplify", body), 400, cause)
	}
	expect(t, s, request("/v1/simplify", "\uFEFF"+`{"text": "Hola"}`+"\r\n"), 200)
	expect(t, s, request("/v1/simplify", nil), 405, `"code":"method"`, "takes POST")
	expect(t, s, request("/v1/simplfy", nil), 404, `"code":"not_found"`)
	expect(t, s, request("/v1/readability", object{"text": "***"}), 422, "no words")
	expect(t, New(Options{}), request("/v1/health", nil), 503, "no_grammar")
}

func TestUnknownIDsGetAWarning(t *testing.T) {
	s := newServer(Options{})
	body := object{"text": sample, "reject": []string{"s9-split-1"}, "choices": object{"synonym-40": "casa"}}
	expect(t, s, request("/v1/simplify", body), 200, simplified, `"warnings":["cannot reject`, "s9-split-1", "synonym-40")
	for _, lemma := range []string{"habitación", "alcoba"} {
		body = object{"text": sample, "choices": object{"synonym-13": lemma}}
		if got := expect(t, s, request("/v1/simplify", body), 200); strings.Contains(got, "warnings") {
			t.Errorf("a choice that was followed has a warning: %s", got)
		}
	}
}

func TestALongPlainLineIsTaken(t *testing.T) {
	line := strings.Repeat("Llueve."+strings.Repeat(" ", 993), 105) + "Fin."
	expect(t, newServer(Options{}), request("/v1/readability", object{"text": line}), 200, `"words":106`)
}

// description is openapi.json.
type description object

// at follows keys, and any reference on the way.
func (d description) at(node object, keys ...string) object {
	if ref, ok := node["$ref"].(string); ok {
		node = d.at(d, strings.Split(ref, "/")[1:]...)
	}
	if len(keys) == 0 || node == nil {
		return node
	}
	next, _ := node[keys[0]].(object)
	return d.at(next, keys[1:]...)
}

// check lists where a value departs from a schema, and notes each property that it has.
func (d description) check(place string, schema object, value any, seen map[string]bool) (faults []string) {
	kind := ""
	switch v := value.(type) {
	case string:
		kind = "string"
	case bool:
		kind = "boolean"
	case float64:
		if kind = "number"; schema["type"] == "integer" && v == float64(int(v)) {
			kind = "integer"
		}
	case []any:
		kind = "array"
		for _, item := range v {
			faults = append(faults, d.check(place, d.at(schema, "items"), item, seen)...)
		}
	case object:
		kind = "object"
		required, _ := schema["required"].([]any)
		for _, key := range required {
			if v[key.(string)] == nil {
				faults = append(faults, fmt.Sprintf("%s lacks %s", place, key))
			}
		}
		for key, member := range v {
			property := d.at(schema, "properties", key)
			if seen[key] = true; property == nil {
				property = d.at(schema, "additionalProperties")
			}
			faults = append(faults, d.check(place+"."+key, property, member, seen)...)
		}
	}
	if choices, ok := schema["enum"].([]any); schema["type"] != kind || ok && !slices.Contains(choices, value) {
		faults = append(faults, fmt.Sprintf("%s is %v, and is described as %v", place, value, schema))
	}
	return faults
}

func TestAnswersAreAsDescribed(t *testing.T) {
	s := newServer(Options{})
	parse := func(text string) (value object) {
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		return value
	}
	d, seen := description(parse(expect(t, s, request("/v1/openapi.json", nil), 200))), map[string]bool{}
	conforms := func(path string, place object, value object) {
		for _, fault := range d.check(path, d.at(place, "content", "application/json", "schema"), value, seen) {
			t.Error(fault)
		}
	}
	for path := range d.at(d, "paths") {
		if get := d.at(d, "paths", path, "get"); get != nil {
			conforms(path, d.at(get, "responses", "200"), parse(expect(t, s, request(path, nil), 200)))
			continue
		}
		post := d.at(d, "paths", path, "post")
		body := object{"text": sample + " El aforo fue reducido.\n\nThe council will help all the people who pay rent.", "format": "text", "lines": false}
		if path == "/v1/simplify" {
			body["profile"], body["skip"], body["keep"], body["reject"], body["choices"], body["glossary"] = "default", []any{}, []any{}, []any{}, object{}, true
			body["terms"], body["define"] = "", false
		}
		s := s
		if path == "/v1/review" {
			body["language"] = "en"
			body["against"] = sample + " El aforo fue reducido a 40 personas."
			s = New(Options{Grammar: must(pipeline.Load("es"))})
		}
		conforms(path, d.at(post, "requestBody"), body)
		conforms(path, d.at(post, "responses", "200"), parse(expect(t, s, request(path, body), 200)))
		conforms(path, d.at(post, "responses", "4XX"), parse(expect(t, s, request(path, "{}"), 400)))
	}
	post := d.at(d, "paths", "/v1/simplify", "post")
	for _, accept := range [][]any{{}, {"trim-10"}, {"trim-14", "swap-14"}} {
		body := object{"text": doubtful, "accept": accept}
		conforms("accept", d.at(post, "requestBody"), body)
		conforms("accept", d.at(post, "responses", "200"), parse(expect(t, doubtingServer(), request("/v1/simplify", body), 200)))
	}
	for name := range d.at(d, "components", "schemas") {
		for key := range d.at(d, "components", "schemas", name, "properties") {
			if !seen[key] {
				t.Errorf("%s.%s is described, and nothing had it", name, key)
			}
		}
	}
}
