package report

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
)

// A chart is a histogram.
type chart struct {
	Bars      []bar
	Low, High string // the ends of its axis
	Most      int
}

type bar struct {
	Label string
	N     int
}

const mostBars = 30

// answerChart leaves out the -1 of unsolvable puzzles. Whole answers get bars of a whole width, so that none is
// taller only for spanning one more of them.
func answerChart(answers map[float64]int) (c chart) {
	values := slices.DeleteFunc(slices.Sorted(maps.Keys(answers)), func(v float64) bool { return v < 0 })
	if len(values) == 0 {
		return c
	}
	low, high := math.Floor(values[0]), values[len(values)-1]
	width := math.Floor((high-low)/mostBars) + 1
	allWhole := !slices.ContainsFunc(values, func(v float64) bool { return v != math.Floor(v) })
	c.Bars = make([]bar, int((high-low)/width)+1)
	for _, value := range values {
		c.Bars[int((value-low)/width)].N += answers[value]
	}
	for i := range c.Bars {
		from, to := low+float64(i)*width, low+float64(i+1)*width
		if allWhole {
			to--
		}
		if c.Bars[i].Label, c.Most = figure(from), max(c.Most, c.Bars[i].N); to > from {
			c.Bars[i].Label += " to " + figure(to)
		}
	}
	c.Low, c.High = figure(values[0]), figure(high)
	return c
}

func figure(value float64) string { return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64) }

const bucketsADecade = 4

func timeBucket(microseconds float64) int {
	return int(math.Floor(math.Log10(min(max(microseconds, 0.001), 1e15)) * bucketsADecade))
}

func timeChart(buckets map[int]int) (c chart) {
	if len(buckets) == 0 {
		return c
	}
	keys := slices.Sorted(maps.Keys(buckets))
	edge := func(bucket int) string { return duration(math.Pow(10, float64(bucket)/bucketsADecade)) }
	for bucket := keys[0]; bucket <= keys[len(keys)-1]; bucket++ {
		c.Bars, c.Most = append(c.Bars, bar{edge(bucket) + " to " + edge(bucket+1), buckets[bucket]}), max(c.Most, buckets[bucket])
	}
	c.Low, c.High = edge(keys[0]), edge(keys[len(keys)-1]+1)
	return c
}

func duration(microseconds float64) string {
	switch {
	case microseconds < 999.5:
		return fmt.Sprintf("%.3g µs", microseconds)
	case microseconds < 999_500:
		return fmt.Sprintf("%.3g ms", microseconds/1e3)
	}
	return fmt.Sprintf("%.1f s", microseconds/1e6)
}
