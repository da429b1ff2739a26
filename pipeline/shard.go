package pipeline

import (
	"fmt"
	"os"

	"github.com/zeebo/xxh3"

	"github.com/gridmill/gridmill/formats"
)

// splitSize is the size from which any file is split by record. Each shard must read all of a file that is split,
// so ordinary files go whole to one.
const splitSize = 16 << 20

// shardOf deals a file's records out in turn, beginning at a shard that the file's name decides.
func shardOf(rel string, record, shards int) int {
	return int((xxh3.HashString(rel)%uint64(shards) + uint64(record) - 1) % uint64(shards))
}

// share says whether a file is this shard's, and whether its records are dealt out among all the shards.
// They are too where there are so few files that some shards would have nothing to do.
func (r *run) share(t *task) (isOwner, isSplit bool) {
	if r.Shard.Count == 0 {
		return true, false
	}
	isSplit = formats.IsListName(t.file.Rel) || r.sizes[t.entry.Index] >= splitSize || len(r.listing.Files) < 2*r.Shard.Count
	return shardOf(t.file.Rel, 1, r.Shard.Count) == r.Shard.Index, isSplit && t.file.Fault == nil && !t.file.IsStream
}

// manifest notes each file's size, and returns a hash by which merge can tell that all shards saw the same input.
func (r *run) manifest() uint64 {
	hash := xxh3.New()
	r.sizes = make([]int64, len(r.listing.Files))
	for i, file := range r.listing.Files {
		if info, err := os.Stat(file.Path); err == nil {
			r.sizes[i] = info.Size()
		}
		fmt.Fprintf(hash, "%q %d %x %t\n", file.Rel, r.sizes[i], file.Folder.Key, file.Claim != "")
	}
	return hash.Sum64()
}
