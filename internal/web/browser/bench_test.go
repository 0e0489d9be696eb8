//go:build unix

package browser

import (
	"bufio"
	"compress/gzip"
	"net/http"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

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

// timeClick clicks on a button, and gives the milliseconds until the frame that shows the result has been drawn.
const timeClick = `(async (button) => {
	const main = document.querySelector("main");
	const start = performance.now();
	button.click();
	await new Promise((resolve) => new MutationObserver((_, observer) => "busy" in main.dataset || resolve(observer.disconnect())).observe(main, {attributes: true}));
	await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
	if (!document.querySelector("#error").hidden) throw new Error("the click has failed");
	return performance.now() - start;
})`

// processorTime returns the milliseconds that the page's process and this one, which is the server, have used.
func (d *desk) processorTime() float64 {
	var usage syscall.Rusage
	d.check(syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	used := float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e6
	page, err := chromedp.Call(d.ctx, performance.GetMetrics, struct{}{})
	d.check(err)
	for _, metric := range page.Metrics {
		if metric.Name == "ProcessTime" {
			used += 1000 * metric.Value
		}
	}
	return used
}

// charted waits for the last of the work that follows a decision.
func (d *desk) charted() {
	d.await(`document.querySelector("#chart").dataset.state`, "done")
}

// timeDecision decides on the next change, and returns the time on the clock and on the processor.
func (d *desk) timeDecision(button string) (clock, processor float64) {
	d.toFront()
	d.eval(timeClick + `(document.querySelector("#next"))`)
	before := d.processorTime()
	clock, err := strconv.ParseFloat(d.eval(timeClick+`(document.activeElement.closest(".note").querySelector("`+button+`"))`), 64)
	d.check(err)
	return clock, d.processorTime() - before
}

// BenchmarkDecision times decisions in a document of 10,000 words. It takes turns with one of 300, as a measure of the machine.
func BenchmarkDecision(b *testing.B) {
	in := newTab(b, http.NotFoundHandler())
	open := func(words int) *desk {
		d := newDesk(b, in, "es")
		d.visit("/")
		d.upload("#file", "texto.txt", corpusText(d, "legal", words/2)+corpusText(d, "public", words/2))
		d.shows("#progress", "0 de")
		d.charted()
		_, err := chromedp.Call(d.ctx, performance.Enable, performance.EnableParams{})
		d.check(err)
		return d
	}
	long, short := open(10_000), open(300)
	var clocks, processors, shortClocks []float64
	for b.Loop() {
		button := []string{".reject", ".accept"}[len(clocks)%2]
		clock, processor := long.timeDecision(button)
		clocks = append(clocks, clock)
		processors = append(processors, processor)
		long.charted()
		clock, _ = short.timeDecision(button)
		shortClocks = append(shortClocks, clock)
		short.click("#undo") // so that it never runs out of changes
		short.charted()
	}
	quantile := func(all []float64, share float64) float64 {
		return slices.Sorted(slices.Values(all))[int(share*float64(len(all)-1))]
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(quantile(clocks, 0.5), "median-ms")
	b.ReportMetric(quantile(clocks, 0.9), "p90-ms")
	b.ReportMetric(quantile(processors, 0.5), "median-cpu-ms")
	b.ReportMetric(quantile(processors, 0.9), "p90-cpu-ms")
	b.ReportMetric(quantile(clocks, 0.5)/quantile(shortClocks, 0.5), "times-short")
}
