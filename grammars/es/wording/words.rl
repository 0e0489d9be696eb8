// What all the wording grammars ask of a word.

/// A word that may be reworded: not quoted, and not a term to keep or of the organisation's list.
pattern free(?W) = [ ?W { quoted != yes  kept != yes  listed != yes } ]

/// The words from ?First to ?Last are a term that the organisation's list replaces.
pattern listed_words(?First, ?Last) = [
  ?First { term_words = 1 }
  ?Last = ?First
] or [ ?First { term_words = ?count } << ?Last { listed = yes } ]
  conditions = [ add(sub(position(?Last), position(?First)), 1) = ?count; ]

/// The first word of its sentence. A number or a bullet before the sentence is a tree of its own.
pattern opens_sentence(?W) = [ ?W ]
  conditions = [ not ?Before ~ ?W; ]

/// A word that an earlier stage put in or changed.
pattern changed(?W) = [ ?W { reworded = yes } ]
  or [ ?W { replaced = ?_any } ]

/// A capital inside a sentence, which is the mark of a name.
pattern capitalised(?W) = [ ?Before ~ ?W { form = /^\p{Lu}/ } ]
  conditions = [ ?Before.form != /^[¿¡:—–•-]$/; ]

/// The form is the one that its lemma and features give, so the tagger has read it well.
/// "Llevamos" is left out: it is both present and past.
pattern well_read(?V) = [ ?V { Mood != Imp } ]
  conditions = [
    inflect(?V) = lower(?V.form);
    ?V.form != /[ai]mos$/ or ?V.Tense = Imp|Fut;
  ]

/// A noun for a person or an organisation.
pattern actor(?N) = [ ?lemma <- lower(?N.lemma) ]
  conditions = [ ?lemma in people or ?lemma in bodies; ]

/// ?W is one of the words from ?First to ?Last.
pattern within(?W, ?First, ?Last) = [ ?W ]
  conditions = [
    position(?W) >= position(?First);
    position(?W) <= position(?Last);
  ]

/// ?A and ?B are at most three words apart.
pattern near(?A, ?B) = [
  ?A
  ?B
] conditions = [ words(?A .. ?B) <= 4; ]

/// The two words after ?W, in lower case.
pattern precedes(?W, ?words) = [
  ?W ~ ?A ~ ?B
  ?words <- lower(concat(?A.form, " ", ?B.form))
]

/// The two words before ?W, in lower case.
pattern follows(?W, ?words) = [
  ?A ~ ?B ~ ?W
  ?words <- lower(concat(?A.form, " ", ?B.form))
]

/// ?Head takes the place in the tree of the word from ?First to ?Last that it depends on.
action lift(?Head, ?First, ?Last) = [
  each [
    leftside = [ ?Governor { ?label-> ?Top { _+-> ?Head } } ]
    conditions = [
      within(?Top, ?First, ?Last);
      not within(?Governor, ?First, ?Last);
    ]
    rightside = [ attach ?Head to ?Governor as ?label ]
  ]
]
