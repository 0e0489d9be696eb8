// From Universal Dependencies to deep syntax, in MATE's manner: the target starts empty.
// Function words are left behind, and arguments are numbered.

/// Each content word has a node.
Synt<=>DSynt node
[
  leftside = [ ?Xl { upos in deep::classes } ]
  rightside = [ ?Xr { <=> ?Xl  form = ?Xl.form  dpos = deep::classes.(?Xl.upos) } ]
]

/// An edge between two nodes that the first round built. The dictionary gives its label.
Synt<=>DSynt edge
[
  leftside = [ ?Xl { ?r-> ?Yl } ]
  conditions = [ deep::relations.(?r); ]
  rightside = [ rc:?Xr { rc:<=> ?Xl  deep::relations.(?r)-> rc:?Yr { rc:<=> ?Yl } } ]
]

/// A coordinated verb with no subject of its own is marked with the one that it shares.
Synt<=>DSynt shared_subject
[
  leftside = [ ?Xl { nsubj-> ?Sl  conj-> ?Yl { upos = VERB } } ]
  conditions = [ not ?Yl nsubj-> ?Own; ]
  rightside = [ rc:?Yr { rc:<=> ?Yl  duplicate_governor = ?Sl.form } ]
]
