//go:build unix

package main

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"

	"example.org/llano/internal/authoring/explain"
	"example.org/llano/internal/authoring/verdicts"
	"example.org/llano/internal/authoring/watch"
	"example.org/llano/internal/base/parallel"
	"example.org/llano/internal/simplify"
	"example.org/llano/internal/simplify/pipeline"
)

// judgeAndFunnel gives the grammar verdicts on a sample of the corpus. It then compares the funnels of
// some rules with a run of the grammar. Neither time includes reading the corpus.
func judgeAndFunnel(o watch.Options) error {
	p, err := pipeline.Load(o.Dir)
	if err != nil {
		return err
	}
	simplifier, err := simplify.New(p, simplify.Options{})
	if err != nil {
		return err
	}
	var passages []*simplify.Passage
	for passage, err := range o.ReadCorpus(simplifier) {
		if err != nil {
			return err
		}
		passages = append(passages, passage)
	}
	runtime.GC()
	began := now()
	cases, err := casesOf(simplifier.WithSuggestions().Rewrite(context.Background(), parallel.Items(passages)))
	run := now().since(began)
	if err != nil {
		return err
	}
	fmt.Printf("%-32s %s\n", "a run of the grammar", run)
	ledger, err := judge(p, cases)
	if err != nil {
		return err
	}
	var slow error
	for _, rule := range busiestRules(ledger.Report(cases)) {
		runtime.GC()
		began := now()
		options := explain.FunnelOptions{Rule: rule, Verdicts: ledger, Examples: 2}
		funnel, err := explain.NewFunnel(context.Background(), simplifier, simplify.Sentences(parallel.Items(passages)), options)
		if err != nil {
			return err
		}
		took := now().since(began)
		ratio := float64(took.cpu) / float64(run.cpu)
		fmt.Printf("%-32s %s, %.2f runs, for %d matches\n", "funnel of "+rule, took, ratio, funnel.Matches)
		if ratio > funnelLimit {
			slow = fmt.Errorf("the limit for a funnel is %d runs of the grammar", funnelLimit)
		}
	}
	return slow
}

func casesOf(passages iter.Seq2[*simplify.Passage, error]) (cases []verdicts.Case, _ error) {
	for sentence, err := range simplify.Sentences(passages) {
		if err != nil {
			return nil, err
		}
		cases = append(cases, verdicts.CasesOf(sentence)...)
	}
	return verdicts.Distinct(cases), nil
}

// judge makes up verdicts, one in ten of them wrong.
func judge(p *pipeline.Pipeline, cases []verdicts.Case) (verdicts.Ledger, error) {
	var given []verdicts.Verdict
	for i, c := range verdicts.Sample(verdicts.Shuffle(cases, 0), judgedCases, verdicts.ByKind) {
		v := verdicts.Verdict{ID: c.ID, Answer: verdicts.Right, Judge: "benchmark"}
		if i%10 == 0 {
			v.Answer = verdicts.Wrong
		}
		given = append(given, v)
	}
	return verdicts.NewLedger(given), verdicts.Add(p, given...)
}

// busiestRules names the written rules that open most changes.
func busiestRules(report verdicts.Report) (names []string) {
	for _, rule := range report.Rules {
		names = append(names, rule.Name)
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == "lexsis/lexsis" })
	return names[:min(len(names), funnels)]
}
