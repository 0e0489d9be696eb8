package web

import (
	"testing"

	"example.org/llano/internal/simplify/pipeline"
)

const doubtful = "Ana canta hoy aquí."

func doubtingServer() *Server { return New(Options{Grammar: must(pipeline.Load("testdata/doubts"))}) }

func TestSuggestionsInTheAPI(t *testing.T) {
	s := doubtingServer()
	ask := func(body object, status int, parts ...string) {
		t.Helper()
		body["text"] = doubtful
		expect(t, s, request("/v1/simplify", body), status, parts...)
	}
	ask(object{}, 200, `"text":"Ana canta hoy aquí."`, `"id":"trim-14"`,
		`"doubt":"meaning","other_doubts":["tone"],"advice":"¿Dice lo mismo? ¿Suena bien?","simplified":"Ana canta hoy."`)
	ask(object{"accept": []string{"trim-14"}}, 200, `"text":"Ana canta hoy."`, `"suggestions":[{"id":"trim-10"`)
	ask(object{"accept": []string{"trim"}}, 200, `"text":"Ana canta."`)
	ask(object{"accept": []string{"all"}}, 200, `"text":"Ana canta hoy allá."`)
	ask(object{"accept": []string{"all"}, "reject": []string{"swap-14"}}, 200, `"text":"Ana canta hoy aquí."`)
	ask(object{"accept": []string{"trim-10"}}, 200, `"needs":["trim-14"]`, "cannot accept trim-10: it depends on trim-14")
	ask(object{"accept": []string{"trim-10"}, "reject": []string{"trim-14"}}, 200, `"needs":["trim-14"]`)
	ask(object{"accept": []string{"trim-14", "swap"}}, 200, `"excluded_by":["swap-14"]`)
	ask(object{"accept": []string{"trim-3"}}, 200, "cannot accept: there is no change with the ID trim-3")
	ask(object{"accept": []string{"trin"}}, 400, "trim")
	ask(object{"profile": "rough"}, 200, `"warnings":["the profile rough: It changes meanings."]`)
}
