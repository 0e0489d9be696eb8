// Relative clauses. The relative pronoun gives way to a new mention of its noun.

import "clauses.rl"

/// A statement that describes a noun. AnCora calls it `acl`, and other treebanks `acl:relcl`.
pattern relative(?Noun, ?Clause) = [ ?Noun { upos = NOUN|PROPN  acl|acl:relcl-> ?Clause } ]
  conditions = [
    statement(?Clause);
    describes(?Clause, ?Noun);
  ]

/// "que", "quien" or "el cual", from ?Start to ?Pronoun.
pattern bare_pronoun(?Start, ?Pronoun) = [ ?Pronoun { form = que|quien|quienes } ]
  conditions = [ ?Start = ?Pronoun; ]
  or [ ?Start { form = el|la|los|las } ~ ?Pronoun { form = cual|cuales } ]

/// The pronoun is the only subject of the clause, and the verb agrees with the noun.
pattern is_subject(?Noun, ?Clause, ?Pronoun) = [
  subject_of(?Clause, ?Pronoun)
  ?Noun
] conditions = [
  sure(?Pronoun, 75);
    ?Pronoun.lemma != quien and not reporting(?Clause) or acts(?Noun) or ?Noun.lemma in sources;
  not (?Clause /subj/-> ?Other and ?Other != ?Pronoun);
  finite(?Clause, ?Verb) and ?Verb.Person = 3 and number_of(?Noun, ?Verb.Number);
  not impersonal(?Clause);
]

/// "Visitó las obras, que acabarán en mayo" becomes "Visitó las obras. Estas obras acabarán en mayo."
Synt<=>Synt relative_subject : relatives kind relative
[
  leftside = [
    relative(?Noun, ?Clause)
    set_off(?Clause, ?Start, ?End)
    bare_pronoun(?Start, ?Pronoun)
  ]
  conditions = [ is_subject(?Noun, ?Clause, ?Pronoun); ]
  rightside = [
    ?Clause { split = relative  needs = subject
      about-> ?Noun
      start-> ?Start
      opener-> ?Pronoun
      end-> ?End
    }
  ]
]

/// "Leí la carta, que Ana escribió ayer" becomes "Leí la carta. Ana escribió esta carta ayer."
Synt<=>Synt relative_object : relatives kind relative
[
  leftside = [
    relative(?Noun, ?Clause)
    set_off(?Clause, ?Pronoun, ?End)
    ?Clause obj-> ?Pronoun { form = que }
  ]
  conditions = [
    sure(?Pronoun, 80);
    not ?Noun.lemma in people;
    not impersonal(?Clause) and not reflexive(?Clause);
    not (?Clause obj-> ?Other { form != que } and not ?Other case-> ?Preposition);
    not ?Clause conj|ccomp|xcomp-> ?Other;
  ]
  rightside = [
    ?Clause { split = relative
      about-> ?Noun
      start-> ?Pronoun
      gap-> ?Pronoun
      end-> ?End
    }
  ]
]

/// "quien", or "que" or "cual" after an article that agrees with the noun.
pattern after_preposition(?Noun, ?Preposition, ?Pronoun) = [
  ?Preposition ~ ?Pronoun { form = quien|quienes }
] conditions = [ number_of(?Noun, ?Pronoun.Number); ]
  or [
    ?Preposition ~ ?Article { form = el|la|los|las } ~ ?Pronoun { form = que|cual|cuales }
    ?Pronoun det-> ?Article
  ] conditions = [
    number_of(?Noun, ?Article.Number);
    gender_of(?Noun, ?Article.Gender) or not gender_of(?Noun, ?any);
  ]

/// "Abrió el taller, en el que trabajan diez personas" becomes "… En este taller trabajan diez personas."
Synt<=>Synt relative_with_preposition : relatives kind relative
[
  leftside = [
    relative(?Noun, ?Clause)
    set_off(?Clause, ?Preposition, ?End)
    ?Pronoun case|mark-> ?Preposition { upos = ADP }
    after_preposition(?Noun, ?Preposition, ?Pronoun)
  ]
  conditions = [
    ?Clause _-> ?Pronoun or ?Preposition.lemma = entre;
    not ?Pronoun ~ ?Comma { form = "," };
    not time_word(?Noun);
    ?Preposition.lemma != en or not ?Noun.lemma in people;
    ?Preposition.lemma != de|a or ?Clause.upos = VERB|ADJ;
  ]
  rightside = [
    ?Clause { split = relative
      about-> ?Noun
      start-> ?Preposition
      gap-> ?Pronoun
      end-> ?End
    }
  ]
]

/// "Viajó a Roma, donde vio al papa" becomes "Viajó a Roma. Allí vio al papa."
Synt<=>Synt relative_of_place : relatives kind relative
[
  leftside = [
    ?Head acl|acl:relcl|advcl-> ?Clause
    set_off(?Clause, ?Start, ?End)
    opens_with(?Start, ?Opener, ?words)
  ]
  conditions = [
    openers::(?words).link = place;
    statement(?Clause);
    ?Head << ?Clause;
  ]
  rightside = [
    ?Clause { split = relative  connective = there
      start-> ?Start
      opener-> ?Opener
      end-> ?End
    }
  ]
]

/// "Cerró la fábrica, cuyo dueño murió" becomes "Cerró la fábrica. El dueño de esta fábrica murió."
Synt<=>Synt relative_of_owner : relatives kind relative
[
  leftside = [
    relative(?Noun, ?Clause)
    set_off(?Clause, ?Whose, ?End)
    ?Owned _-> ?Whose { form = /^cuy[oa]s?$/ }
  ]
  conditions = [
    subject_of(?Clause, ?Owned);
    words(?Owned) <= 5;
    not ?Owned conj|acl|acl:relcl|appos-> ?More;
    not stressed(?Owned);
  ]
  rightside = [
    ?Clause { split = relative
      about-> ?Noun
      start-> ?Whose
      end-> ?End
      owned-> ?Owned
    }
  ]
]

/// "Llovió mucho, lo que retrasó las obras" becomes "Llovió mucho. Esto retrasó las obras."
Synt<=>Synt relative_of_clause : relatives kind relative
[
  leftside = [
    ?Head advcl|acl|acl:relcl|parataxis|appos-> ?Clause
    set_off(?Clause, ?Start, ?End)
    opens_with(?Start, ?Opener, ?words)
  ]
  conditions = [
    openers::(?words).link = comment;
    statement(?Clause);
    ?Head << ?Clause;
    ?End.form = ".";
    ?words != "lo que"|"lo cual"|"algo que" or subject_of(?Clause, ?Opener);
    not (sentence_of(?Clause, ?Root) and reports_before(?Root, ?Start));
  ]
  rightside = [
    ?Clause { split = relative  connective = openers::(?words).says
      start-> ?Start
      opener-> ?Opener
      end-> ?End
    }
  ]
]

/// A noun after a comma that only sums up what came before, to carry a relative clause: ", una cifra que…".
pattern sums_up(?Noun, ?Clause, ?End) = [
  ?Noun { upos = NOUN  acl|acl:relcl-> ?Clause }
  closed_by(?Clause, ?End)
] conditions = [
  label(?Noun) = appos|parataxis|obl;
  ?End.form = ".";
  statement(?Clause);
  not (?Noun _-> ?Other { upos != PUNCT  lemma != uno|un } and ?Other != ?Clause);
  not ?Noun.lemma in people;
]

/// "Vendió mil coches, una cifra que dobla la de 2020" becomes "Vendió mil coches. Esta cifra dobla la de 2020."
Synt<=>Synt relative_of_summary : relatives kind relative
[
  leftside = [
    sums_up(?Noun, ?Clause, ?End)
    after_comma(?Noun, ?Start)
    ?Noun ~ ?Pronoun { form = que }
  ]
  conditions = [ is_subject(?Noun, ?Clause, ?Pronoun); ]
  rightside = [
    ?Clause { split = relative  needs = subject
      about-> ?Noun
      start-> ?Start
      opener-> ?Pronoun
      end-> ?End
    }
  ]
]

/// "Nació en Vigo, ciudad en la que estudió" becomes "Nació en Vigo. En esta ciudad estudió."
Synt<=>Synt relative_of_summary_with_preposition : relatives kind relative
[
  leftside = [
    sums_up(?Noun, ?Clause, ?End)
    after_comma(?Noun, ?Start)
    ?Noun ~ ?Preposition { upos = ADP }
    after_preposition(?Noun, ?Preposition, ?Pronoun)
    ?Clause _-> ?Pronoun
  ]
  rightside = [
    ?Clause { split = relative
      about-> ?Noun
      start-> ?Start
      opener-> ?Noun
      gap-> ?Pronoun
      end-> ?End
    }
  ]
]

/// "Compró una casa que tiene jardín". Such a clause may define its noun, so the default profile leaves it.
Synt<=>Synt relative_without_comma : relatives kind relative_without_comma
[
  leftside = [
    relative(?Noun, ?Clause)
    begins(?Clause, ?Pronoun)
    ?Pronoun { form = que }
    closed_by(?Clause, ?End)
  ]
  conditions = [
    not after_comma(?Clause, ?Pronoun) and not sums_up(?Noun, ?Clause, ?End);
    introduced(?Noun);
    is_subject(?Noun, ?Clause, ?Pronoun);
    ?End.form = ".";
    words(?Clause) >= 5;
  ]
  rightside = [
    ?Clause { split = relative  needs = subject
      about-> ?Noun
      start-> ?Pronoun
      opener-> ?Pronoun
      end-> ?End
    }
  ]
]

/// A noun that its sentence brings in as new: "un plan", "tres barcos", "medidas".
pattern introduced(?Noun) = [ ?Noun { upos = NOUN } ]
  conditions = [
    not ?Noun det-> ?Determiner { lemma != uno|un|varios|otro|diverso|numeroso|alguno };
    not (sentence_of(?Noun, ?Root) and negated(?Root));
  ]
