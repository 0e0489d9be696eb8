grammar prune : copy
