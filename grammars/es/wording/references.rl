// How official texts point to a law, or back to what they have said.
import "phrases.rl"

/// ?Participle is "dispuesto", "previstas" or the like, and ?In brings in the text that does so.
pattern laid_down_in(?Participle, ?In, ?Text) = [
  ?Participle { form = /^[cdeiprs]\pL+[dt][oa]s?$/ } ~ ?In { form = en|por }
  introduces(?In, ?Text)
] conditions = [
  replace(?Participle.form, /[oa]s?$/, "") in laid_down;
  lower(?Text.lemma) in legal_texts or lower(?Text.form) in legal_texts;
  free(?Participle);
  // In "lo dispuesto y previsto en la ley", the first participle would be left alone.
  not ?And { upos = CCONJ } ~ ?Participle;
]

/// Puts "que" before ?Participle, and makes it a verb whose subject is ?Text.
action make_clause(?Participle, ?In, ?Text, ?lemma) = [
  ?That { form = que  lemma = que  upos = PRON  PronType = Rel  reworded = yes }
  attach ?That to ?Participle as obj
  ?That ~ ?Participle
  unset ?Participle.Gender
  if ?Text.Number = Plur or ?Text det-> ?Article { Number = Plur }
    or resumed_by(?In, ?Text, ?Repeated) [
      conjugate(?Participle, ?lemma, Plur)
    ] else [
      conjugate(?Participle, ?lemma, Sing)
    ]
  attach ?Text to ?Participle as nsubj
  delete word ?In
  drop_repeated_preposition(?In, ?Text)
  if resumed(?In) [ doubt repeated_preposition ]
]

/// Makes ?Verb the third person of ?lemma in the present.
action conjugate(?Verb, ?lemma, ?number) = [
  ?Verb { lemma = ?lemma  upos = VERB  VerbForm = Fin  Mood = Ind  Tense = Pres  Person = 3
    Number = ?number  form = inflect(?Verb)  reworded = yes
  }
]

/// "lo dispuesto en los artículos 4 y 5" becomes "lo que dicen los artículos 4 y 5".
Synt<=>Synt what_the_law_says : references kind wordy_phrase
[
  leftside = [
    ?Lo { form = lo|Lo } ~ ?Participle
    laid_down_in(?Participle, ?In, ?Text)
  ]
  conditions = [ not ?Text _+-> ?Participle; ]
  rightside = [ make_clause(?Participle, ?In, ?Text, decir) ]
]

/// "el plazo previsto en esta ley" may become "el plazo que indica esta ley".
Synt<=>Synt that_the_law_gives : references kind wordy_phrase
[
  leftside = [
    ?Noun { upos = NOUN|ADJ } ~ ?Participle
    laid_down_in(?Participle, ?In, ?Text)
  ]
  conditions = [
    not ?Text _+-> ?Participle;
    not ?Participle /^aux|^cop/-> ?Be;
  ]
  rightside = [
    make_clause(?Participle, ?In, ?Text, indicar)
    doubt sense
  ]
]

/// "la presente ley" becomes "esta ley".
Synt<=>Synt the_present_text : references kind wordy_phrase
[
  leftside = [
    ?Article { lemma = el } ~ ?Present { form = presente|presentes }
      ~ ?Noun { upos = NOUN|PROPN|ADJ }
  ]
  conditions = [
    free(?Present);
    lower(?Noun.lemma) in legal_texts or lower(?Noun.form) in legal_texts
      or ?Noun.lemma = documento|escrito|año|caso|informe;
  ]
  rightside = [
    ?Article { form = cased_like(near_demonstratives::(lower(?Article.form)), ?Article.form)
      lemma = este  PronType = Dem  reworded = yes
    }
    delete word ?Present
  ]
]

/// "Dicho" is a participle or a noun here: "ha dicho cosas", "el dicho popular", "dicho esto".
pattern said_is_no_determiner(?Said) = [ ?Before { upos = AUX|DET } ~ ?Said ]
  or [ ?Before { form = /^(?i)(lo|mejor|propiamente)$/ } ~ ?Said ]
  or [ ?Said ~ ?Next { upos != NOUN|PROPN } ]

/// "dicho plazo" becomes "ese plazo".
Synt<=>Synt that_for_said : references kind pointer
[
  leftside = [ ?Said { form = /^[Dd]ich[oa]s?$/ } ]
  conditions = [
    free(?Said);
    ?Said ~ ?Noun;
    not said_is_no_determiner(?Said);
  ]
  rightside = [
    ?Said { form = cased_like(demonstratives::(lower(?Said.form)), ?Said.form)  lemma = ese
      upos = DET  PronType = Dem  reworded = yes
    }
  ]
]

/// "El mismo" stands for a noun after ?Preposition. In "en el mismo día" and "con el mismo que ayer" it does not.
pattern same_as_pronoun(?Preposition, ?Article, ?Same) = [
  ?Preposition { upos = ADP } ~ ?Article { form = el|la|los|las }
    ~ ?Same { form in pronouns_for_same }
] conditions = [
  free(?Same);
  not ?Same ~ ?Next { upos = NOUN|PROPN|ADJ|NUM };
  not ?Same ~ ?Next { form = que };
]

/// ?Own is the article of the noun before the "de" ?Of: "el plazo de", "las especiales reglas de", "el plazo final de".
pattern owned(?Own, ?Of) = [ ?Own { lemma = el } ~ ?Noun { upos = NOUN } ~ ?Of { form = de } ]
  or [ ?Own { lemma = el } ~ ?Adjective { upos = ADJ } ~ ?Noun { upos = NOUN } ~ ?Of { form = de } ]
  or [ ?Own { lemma = el } ~ ?Noun { upos = NOUN } ~ ?Adjective { upos = ADJ } ~ ?Of { form = de } ]

/// "el plazo del mismo" may become "su plazo".
Synt<=>Synt possessive_for_same : references priority 1 kind pointer
[
  leftside = [
    same_as_pronoun(?Of, ?Article, ?Same)
    owned(?Own, ?Of)
  ]
  rightside = [
    if ?Own.form = /s$/ [
      ?Own { form = cased_like(sus, ?Own.form)  lemma = su  Poss = Yes  reworded = yes }
    ] else [
      ?Own { form = cased_like(su, ?Own.form)  lemma = su  Poss = Yes  reworded = yes }
    ]
    delete ?Of .. ?Same
    doubt referent
  ]
]

/// "vive en la misma" may become "vive en ella".
Synt<=>Synt pronoun_for_same : references kind pointer
[
  leftside = [ same_as_pronoun(?Preposition, ?Article, ?Same) ]
  // After a noun, "de él" is no better than "del mismo".
  conditions = [ not ?Owned { upos = NOUN|ADJ|NUM } ~ ?Preposition { form = de }; ]
  rightside = [
    ?Same { form = pronouns_for_same::(?Same.form)  lemma = él  upos = PRON  reworded = yes }
    delete word ?Article
    doubt referent
  ]
]

/// "Si pide una ayuda, la misma se paga en mayo" may become "esta se paga en mayo".
Synt<=>Synt this_for_same : references priority -1 kind pointer
[
  leftside = [ ?Article { lemma = el } ~ ?Same { form in pronouns_for_same } ~ ?Next ]
  conditions = [
    free(?Same);
    not changed(?Same);
    // In "el precio es el mismo" it says that two things are alike.
    not (?Be { lemma = ser|seguir|parecer|resultar } << ?Article and near(?Be, ?Article));
    ?Next.VerbForm = Fin
      or ?Next.form = se|no
      or ?Of { form = de } ~ ?Article and ?Next.upos = PUNCT|ADP;
  ]
  rightside = [
    ?Article { form = cased_like(near_demonstratives::(lower(?Article.form)), ?Article.form)
      lemma = este  PronType = Dem  reworded = yes
    }
    delete word ?Same
    doubt referent
  ]
]
