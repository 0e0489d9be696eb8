package table

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTableActsAsAMap(t *testing.T) {
	word := rapid.StringMatching(`[abñ ]{0,3}`)
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.MapOf(word, word).Draw(t, "rows")
		key := word.Draw(t, "key")
		want, wantOK := rows[key]
		if got, ok := Make(rows).Get(key); got != want || ok != wantOK {
			t.Fatalf("Get(%q) = %q, %v; want %q, %v", key, got, ok, want, wantOK)
		}
		prefixed := maps.Clone(rows)
		maps.DeleteFunc(prefixed, func(k, _ string) bool { return !strings.HasPrefix(k, key) })
		if got := Make(rows).WithPrefix(key); got != Make(prefixed) {
			t.Fatalf("WithPrefix(%q) = %q", key, got)
		}
		if got := maps.Collect(Make(rows).All()); !maps.Equal(got, rows) {
			t.Fatalf("All() = %v", got)
		}
	})
}

func TestCacheIsRightWhenKeysShareASlot(t *testing.T) {
	var c Cache[string]
	asked := 0
	work := func(key string) string { asked++; return key + "!" }
	keys := 2 * len(c.slots)
	for i := range 2 * keys {
		if key := strconv.Itoa(i / 2); c.Get(key, work) != key+"!" {
			t.Fatalf("%s got another key's answer", key)
		}
	}
	if asked != keys {
		t.Errorf("%d keys, each asked twice running, were worked out %d times", keys, asked)
	}
}
