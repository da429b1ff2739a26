package pipeline

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gridmill/gridmill/pipeline/internal/journal"
	"github.com/gridmill/gridmill/pipeline/internal/outdir"
)

// A shardSet is all the shards of one job, finished and in order.
type shardSet []finishedShard

type finishedShard struct {
	Shard
	*journal.File
}

// shardsIn lists the shard folders under an output folder.
func shardsIn(out string) (shards []Shard) {
	entries, _ := os.ReadDir(filepath.Dir(outdir.ShardPath(out, "any"))) // no folder, no shards
	for _, entry := range entries {
		var s Shard
		if _, err := fmt.Sscanf(entry.Name(), "%d-of-%d", &s.Index, &s.Count); err == nil && s.String() == entry.Name() && s.Index >= 0 && s.Index < s.Count {
			shards = append(shards, s)
		}
	}
	return shards
}

// commonest returns the value that most items have, the earliest such if there is a tie.
func commonest[Item any, Value comparable](items []Item, of func(Item) Value) (usual Value) {
	votes := map[Value]int{}
	for _, item := range items {
		value := of(item)
		if votes[value]++; votes[value] > votes[usual] {
			usual = value
		}
	}
	return usual
}

// openShards refuses, by name, any shard that is missing, unfinished, or not of the same job as the others.
func openShards(out string) (set shardSet, err error) {
	found := shardsIn(out)
	if len(found) == 0 {
		return nil, fmt.Errorf("there are no shards in %s", out)
	}
	count := commonest(found, func(s Shard) int { return s.Count })
	var missing, unfinished, strays, unlike []string
	present := map[Shard]bool{}
	for _, shard := range found {
		if present[shard] = true; shard.Count != count {
			strays = append(strays, shard.String())
		}
	}
	for index := 0; index < count && len(missing) <= namesListed; index++ {
		shard := Shard{index, count}
		if !present[shard] {
			missing = append(missing, shard.String())
		} else if file, ok := journal.Finished(outdir.ShardPath(out, shard.String())); ok {
			set = append(set, finishedShard{shard, file})
		} else {
			unfinished = append(unfinished, shard.String())
		}
	}
	usual := commonest(set, func(s finishedShard) journal.Header { return s.Header })
	for _, shard := range set {
		if shard.Header != usual {
			unlike = append(unlike, shard.String())
		}
	}
	return set, errors.Join(
		refuse(missing, "missing; run"),
		refuse(unfinished, "unfinished or damaged; run again"),
		refuse(unlike, "solved with other options, other input or another gridmill than the rest; run again"),
		refuse(strays, "of another split than the rest; remove"))
}

const namesListed = 20

func refuse(shards []string, why string) error {
	if len(shards) > namesListed {
		shards = append(shards[:namesListed], "and more")
	}
	if len(shards) == 0 {
		return nil
	}
	return fmt.Errorf("cannot merge, as shards are %s: %s", why, strings.Join(shards, ", "))
}

// gone returns a test for whether every shard would have pruned an input.
func (set shardSet) gone() func(rel string) bool {
	return func(rel string) bool {
		return !slices.ContainsFunc(set, func(shard finishedShard) bool {
			_, listed := slices.BinarySearch(shard.Trailer.Gone, rel)
			return !listed
		})
	}
}

func (set shardSet) close() {
	for _, shard := range set {
		shard.Close()
	}
}
