// What the stages write for the comparison to read. docs/review.md describes the attributes.

/// The words from the position ?from to ?Last state a fact. The other text must have each part of ?value.
action state(?Last, ?from, ?kind, ?value) = [
  only one fact per ?Last
  ?Last { fact = ?kind  value = ?value  from = ?from }
]

/// ?Word also vouches for these parts, though the other text need not have them.
action imply(?Word, ?parts) = [ ?Word { implies = concat(?Word.implies, " ", ?parts) ?? ?parts } ]
