// Removes what a split has left over.
grammar prune : copy

import "../common/prune.rl"
