package e2e

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"
)

// A table gathers one value of ours and one of the peer's for each row in each round.
type table []tableRow

type tableRow struct {
	name                 string
	target               float64 // the highest ratio that meets it, or noTarget
	ours, theirs, ratios []float64
}

const noTarget = 0

func (t *table) add(name string, target, ours, theirs float64) {
	at := slices.IndexFunc(*t, func(row tableRow) bool { return row.name == name })
	if at < 0 {
		at, *t = len(*t), append(*t, tableRow{name: name, target: target})
	}
	row := &(*t)[at]
	row.ours, row.theirs, row.ratios = append(row.ours, ours), append(row.theirs, theirs), append(row.ratios, ours/theirs)
}

func (row tableRow) verdict() string {
	switch {
	case row.target == noTarget:
		return ""
	case median(row.ratios) > row.target:
		return fmt.Sprint(row.target, ": MISSED")
	}
	return fmt.Sprint(row.target, ": met")
}

// print gives the medians of the rounds.
func (t table) print(b *testing.B, peer string) {
	var text strings.Builder
	text.WriteString("\nMedians\tNumber Hunt\t" + peer + "\tRatio\tRange of the ratio\tTarget\n")
	for _, row := range t {
		fmt.Fprintf(&text, "%s\t%.1f\t%.1f\t%.2f\t%.2f to %.2f\t%s\n",
			row.name, median(row.ours), median(row.theirs), median(row.ratios), slices.Min(row.ratios), slices.Max(row.ratios), row.verdict())
	}
	columns := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	_, err := columns.Write([]byte(text.String()))
	err = errors.Join(err, columns.Flush())
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(0, "ns/op")
}
