package store

// Votes counts the numbers proposed for each key.
type Votes map[Key]map[int]int

// Add casts one vote.
func (v Votes) Add(k Key, choice int) {
	if v[k] == nil {
		v[k] = map[int]int{}
	}
	v[k][choice]++
}

// Winners gives each key its commonest number (the lowest, in a tie), if that has enough votes.
func (v Votes) Winners(least int) map[Key]int {
	winners := map[Key]int{}
	for k, counts := range v {
		best := 0
		most := 0
		for choice, n := range counts {
			if n > most || n == most && choice < best {
				best = choice
				most = n
			}
		}
		if most >= least {
			winners[k] = best
		}
	}
	return winners
}

// Ballot is 1 for yes and 0 for no.
func Ballot(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
