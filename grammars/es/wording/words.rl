// What all the wording grammars ask of a word.

/// A word that may be reworded: not quoted, and not a term to keep.
pattern free(?W) = [ ?W { quoted != yes  kept != yes } ]

/// A word that an earlier stage put in or changed.
pattern changed(?W) = [ ?W { reworded = yes } ]
  or [ ?W { replaced = ?_any } ]

/// A capital inside a sentence, which is the mark of a name.
pattern capitalised(?W) = [ ?Before ~ ?W { form = /^\p{Lu}/ } ]
  conditions = [ ?Before.form != /^[¿¡:—–•-]$/; ]

/// The form is the one that its lemma and features give, so the tagger has read it well.
/// "Llevamos" is left out: it is both present and past.
pattern well_read(?V) = [ ?V { Mood != Imp  form != /[ai]mos$/ } ]
  conditions = [ inflect(?V) = lower(?V.form); ]
  or [ ?V { Mood != Imp  Tense = Imp|Fut } ]
  conditions = [ inflect(?V) = lower(?V.form); ]

/// ?V has an unstressed pronoun that may be reflexive.
pattern reflexive(?V) = [ ?V { _-> ?Self { form = /^(?i)(se|me|te|nos|os)$/ } } ]

/// A noun for a person or an organisation.
pattern actor(?N) = [ ?N { upos = NOUN|PROPN } ]
  conditions = [ lower(?N.lemma) in people or lower(?N.lemma) in bodies; ]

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
] conditions = [
  sub(position(?A), position(?B)) <= 3;
  sub(position(?B), position(?A)) <= 3;
]

/// ?Governor is the word outside the span from ?First to ?Last on which ?First depends, however remotely.
pattern hangs_from(?First, ?Last, ?Governor) = [ ?Governor { _-> ?Head { _*-> ?First } } ]
  conditions = [
    within(?Head, ?First, ?Last);
    not within(?Governor, ?First, ?Last);
  ]
