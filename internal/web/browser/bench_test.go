package browser

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"example.org/llano/internal/base/testenv"
)

// corpusText returns every twentieth paragraph of a corpus, up to a number of words.
func corpusText(d *desk, corpus string, words int) string {
	file, err := os.Open(testenv.Data(d, "corpus/"+corpus+".txt.gz"))
	d.check(err)
	defer func() { _ = file.Close() }()
	unpacked, err := gzip.NewReader(file)
	d.check(err)
	lines := bufio.NewScanner(unpacked)
	lines.Buffer(nil, 1<<20)
	var text strings.Builder
	for n := 0; words > 0 && lines.Scan(); n++ {
		if n%20 == 0 && lines.Text() != "" {
			text.WriteString(lines.Text() + "\n\n")
			words -= len(strings.Fields(lines.Text()))
		}
	}
	return text.String()
}

// timeDecision goes to the next change, and gives the milliseconds from a click on it until the frame that shows the result has been drawn.
const timeDecision = `(async (verdict) => {
	const main = document.querySelector("main");
	const atRest = () => new Promise((resolve) => new MutationObserver((_, observer) => "busy" in main.dataset || resolve(observer.disconnect())).observe(main, {attributes: true}));
	const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
	document.querySelector("#next").click();
	await atRest();
	await drawn();
	const button = document.activeElement.closest(".note").querySelector(verdict);
	const start = performance.now();
	button.click();
	await atRest();
	await drawn();
	if (button.isConnected) throw new Error("the row is as it was");
	return performance.now() - start;
})`

// BenchmarkDecision times decisions in a document of 10,000 words, and in one of 300 as a measure of the machine. The two take turns.
func BenchmarkDecision(b *testing.B) {
	in := newTab(b, http.NotFoundHandler())
	var desks []*desk
	for _, words := range []int{10_000, 300} {
		d := newDesk(b, in, "es")
		d.visit("/")
		d.upload("#file", "texto.txt", corpusText(d, "legal", words/2)+corpusText(d, "public", words/2))
		d.shows("#chart", "Palabras por frase")
		desks = append(desks, d)
	}
	times := make([][]float64, len(desks))
	for b.Loop() {
		for i, d := range desks {
			d.toFront()
			var ms float64
			verdict := []string{".reject", ".accept"}[len(times[i])%2]
			d.check(json.Unmarshal([]byte(d.eval(timeDecision+`("`+verdict+`")`)), &ms))
			times[i] = append(times[i], ms)
			if i > 0 {
				d.click("#undo") // so that it never runs out of changes
			}
			d.reviewed()
		}
	}
	quantile := func(all []float64, share float64) float64 {
		return slices.Sorted(slices.Values(all))[int(share*float64(len(all)-1))]
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quantile(times[0], 0.5), "median-ms")
	b.ReportMetric(quantile(times[0], 0.9), "p90-ms")
	b.ReportMetric(quantile(times[0], 0.5)/quantile(times[1], 0.5), "times-short")
}
