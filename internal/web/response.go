package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode/utf8"

	"example.org/llano/internal/simplify"
)

const (
	htmlType = "text/html; charset=utf-8"
	jsonType = "application/json"
)

// response is a whole body, so that a failure never leaves half of one.
type response struct {
	contentType string
	body        []byte
}

func render(contentType string, write func(io.Writer) error) (response, error) {
	var body bytes.Buffer
	err := write(&body)
	return response{contentType, body.Bytes()}, err
}

func asJSON(value any) (response, error) {
	return render(jsonType, func(w io.Writer) error { return json.NewEncoder(w).Encode(value) })
}

// refusal is an error that a client can act on. Its code lets a page say it in the reader's language.
type refusal struct {
	status  int
	Code    string `json:"code"`
	Message string `json:"error"`
}

func (r *refusal) Error() string { return r.Message }

func refuse(status int, code, format string, args ...any) error {
	return &refusal{status, code, fmt.Sprintf(format, args...)}
}

func badRequest(format string, args ...any) error {
	return refuse(http.StatusBadRequest, "bad_request", format, args...)
}

func reply(w http.ResponseWriter, a response, err error) {
	if err != nil {
		writeError(w, err)
		return
	}
	w.Header().Set("Content-Type", a.contentType)
	_, _ = w.Write(a.body) // a client that has gone cannot be told
}

func writeError(w http.ResponseWriter, err error) {
	r := &refusal{http.StatusInternalServerError, "internal", err.Error()}
	if !errors.As(err, &r) && errors.As(err, new(simplify.OptionError)) {
		r.status = http.StatusBadRequest
		r.Code = "bad_request"
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(r.status)
	_ = json.NewEncoder(w).Encode(r)
}

// immediate makes a handler of what is too little work to wait its turn.
func immediate(do func(*http.Request) (response, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a, err := do(r)
		reply(w, a, err)
	}
}

// takingJSON makes an answerer of a function of a JSON object.
func takingJSON[Request any](do func(*http.Request, Request) (response, error)) answerer {
	return func(r *http.Request, body []byte) (response, error) {
		var request Request
		if err := decode(body, &request); err != nil {
			return response{}, err
		}
		return do(r, request)
	}
}

func decode(body []byte, into any) error {
	// Left to the JSON decoder, bytes in another encoding would turn into U+FFFD without a word.
	if !utf8.Valid(body) {
		return badRequest("the body is not text in UTF-8")
	}
	text := strings.TrimPrefix(string(body), "\uFEFF")
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	var wrongType *json.UnmarshalTypeError
	switch {
	case errors.As(err, &wrongType) && wrongType.Field != "":
		return badRequest("%q cannot be a JSON %s", strings.TrimPrefix(wrongType.Field, "textRequest."), wrongType.Value)
	case wrongType != nil, errors.Is(err, io.EOF), err == nil && strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return badRequest(`the body must be one JSON object, such as {"text": "Hola."}`)
	case err != nil:
		return badRequest("the body is not the JSON that this route takes: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return nil
}
