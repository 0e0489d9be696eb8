// Relative clauses. The relative pronoun gives way to a new mention of its noun.

import "nouns.rl"

/// A statement that describes a noun. AnCora calls it `acl`, and other treebanks `acl:relcl`.
pattern relative_clause(?Noun, ?Clause) = [ ?Noun acl|acl:relcl-> ?Clause ]
  conditions = [
    statement(?Clause);
    describes(?Clause, ?Noun);
  ]

/// "que", "quien" or "el cual", from ?Start to ?Pronoun.
pattern bare_pronoun(?Start, ?Pronoun) = [ ?Start = ?Pronoun ]
  or [ ?Start { form = el|la|los|las } ~ ?Pronoun { form = cual|cuales } ]

/// Some treebanks tag "que" as a conjunction. It is the subject if the clause has none, and lacks no object.
pattern subject_by_default(?Clause) = [
  ?Clause obj|cop|ccomp|xcomp|aux:pass|obl:arg|expl:pv|expl:pass-> ?Complement
] conditions = [ label(?Clause) = "acl:relcl"|parataxis; ]

/// The pronoun cannot be the subject, whatever the parser says.
pattern other_role(?Pronoun, ?Clause) = [ ?Clause /subj/-> ?Other ]
  conditions = [ ?Other != ?Pronoun; ]
// "que hay", "que es algo raro"
  or [ ?Clause { lemma = haber|algo } ]
// "que es lo normal"
  or [ ?Clause det-> ?Neuter { form = lo } ]
  conditions = [ ?Pronoun ~~ ?Neuter; ]
// "el cual debe entregar al juez"
  or [
    ?Clause {
      aux-> ?Must { lemma = deber }
      obj-> ?Receiver { case-> ?To { lemma = a } }
    }
  ] conditions = [ ?Pronoun.lemma = cual; ]

/// The pronoun is the only subject of its clause.
pattern is_subject(?Pronoun, ?Clause) = [
  ?Clause nsubj|nsubj:pass|mark-> ?Pronoun { form = que|quien|quienes|cual|cuales }
] conditions = [
  label(?Pronoun) != mark or subject_by_default(?Clause);
  sure(?Pronoun, $safe) or ?Clause obj|cop-> ?Complement;
  finite(?Clause, ?Verb) and ?Verb.Person = 3;
  // In "un coche, que vendió ayer", it is the object.
  not lacks_object(?Clause);
  not other_role(?Pronoun, ?Clause);
]

/// The pronoun goes, and the noun becomes the subject.
action mark_subject_relative(?Clause, ?Noun, ?Start, ?Pronoun, ?End) = [
  mark_part(?Clause, relative, ?Start, ?End)
  borrow_subject(?Clause, ?Noun)
  ?Clause opener-> ?Pronoun
]

/// "Visitó las obras, que acabarán en mayo" becomes "Visitó las obras. Estas obras acabarán en mayo."
Synt<=>Synt relative_subject : relatives kind relative
[
  leftside = [
    is_subject(?Pronoun, ?Clause)
    bare_pronoun(?Start, ?Pronoun)
    set_off(?Clause, ?Start, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  rightside = [ mark_subject_relative(?Clause, ?Noun, ?Start, ?Pronoun, ?End) ]
]

/// "Que" is the object of a simple clause. Tagged as a conjunction, it is that if the clause has a subject and no object.
pattern is_object(?Pronoun, ?Clause) = [ ?Clause obj|mark-> ?Pronoun { form = que } ]
  conditions = [
    sure(?Pronoun, $safe);
    not ?Pronoun ~ ?Comma { form = "," };
    label(?Pronoun) = obj
      or label(?Clause) = "acl:relcl" and has_subject(?Clause) and not subject_by_default(?Clause);
    not ?Clause conj|ccomp|xcomp-> ?Other;
    not (?Clause obj-> ?Other { upos = NOUN } and not ?Other case-> ?Preposition);
  ]

/// "Leí la carta, que Ana escribió ayer" becomes "Leí la carta. Ana escribió esta carta ayer."
Synt<=>Synt relative_object : relatives kind relative
[
  leftside = [
    is_object(?Pronoun, ?Clause)
    set_off(?Clause, ?Pronoun, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [
    not ?Noun.lemma in people;
    // A name may be a person's, and then what follows the verb is its object: "Luis, que dirige el museo".
    ?Noun.upos != PROPN or not (subject_of(?Clause, ?Subject) and ?Clause ~~ ?Subject);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Pronoun, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
  ]
]

/// "con quien", "en el que" or "a la cual", which belongs to the verb of its clause.
pattern prepositional(?Clause, ?Preposition, ?Pronoun) = [
  ?Clause _-> ?Pronoun { form = que|cual|cuales|quien|quienes  case|mark-> ?Preposition }
] conditions = [
  ?Pronoun.lemma = quien or ?Pronoun det-> ?Article { form != lo };
  not ?Pronoun ~ ?Comma { form = "," };
  ?Preposition.lemma != de|a or ?Clause.upos = VERB|ADJ;
]

/// "Abrió el taller, en el que trabajan diez personas" becomes "… En este taller trabajan diez personas."
Synt<=>Synt relative_with_preposition : relatives kind relative
[
  leftside = [
    prepositional(?Clause, ?Preposition, ?Pronoun)
    set_off(?Clause, ?Preposition, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [ ?Preposition.lemma != en or not ?Noun.lemma in people; ]
  rightside = [
    mark_part(?Clause, relative, ?Preposition, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
  ]
]

/// "Llegaron cien cartas, muchas de las cuales no tenían firma" becomes "… Muchas de estas cartas no tenían firma."
Synt<=>Synt relative_of_part : relatives kind relative
[
  leftside = [
    ?Of { form = de } ~ ?Article { form = los|las } ~ ?Pronoun { form = cuales }
    ?Clause nsubj-> ?Some _-> ?Pronoun
    set_off(?Clause, first(?Some), ?End)
    likely_antecedent(?Clause, first(?Some), ?Noun)
  ]
  conditions = [
    statement(?Clause);
    concords(?Article, ?Noun);
    describes(?Clause, ?Noun) or worth_asking(?Clause);
  ]
  rightside = [
    mark_part(?Clause, relative, first(?Some), ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
    if not describes(?Clause, ?Noun) [ doubt antecedent ]
  ]
]

/// "Volvió en 1990, cuando cerró la mina del pueblo" becomes "Volvió en 1990. Entonces cerró la mina del pueblo."
Synt<=>Synt relative_of_time : relatives kind relative
[
  leftside = [
    ?Date ~ ?Comma { form = "," } ~ ?When { form = cuando }
    ?Clause { Tense = Past  _-> ?When }
    closed_by(?Clause, ?End)
    ?End { form = "." }
  ]
  conditions = [
    time_word(?Date);
    worth_asking(?Clause);
    statement(?Clause);
    root_of(?Clause) ~~ ?Date;
  ]
  rightside = [
    mark_part(?Clause, relative, ?When, ?End)
    relink(?Clause, ?When, at_that_time)
    doubt attachment
  ]
]

/// "Allí" would have no one place to point to.
pattern no_single_place(?Clause, ?Start, ?Where) =
// "en aquellos, donde"
  [ ?Other { upos = PRON } ~ ?Comma ~ ?Start ]
// "en mayo, donde"
  or [ ?When { lemma in times } _-> ?Clause ]
// "Es en Lugo, donde"
  or [ ?Be { lemma = ser } ~ ?In { lemma = en } ~~ ?Where ]
// "a Lugo y Vigo, donde"
  or [ ?Other conj-> ?Place { upos = PROPN } _-> ?Clause ]
  or [ ?Place { _-> ?Clause  conj-> ?Other { upos = PROPN } } ]

/// "Viajó a Roma, donde vio al papa" becomes "Viajó a Roma. Allí vio al papa."
Synt<=>Synt relative_of_place : relatives kind relative
[
  leftside = [
    ?Clause _-> ?Where { form = donde }
    set_off(?Clause, ?Start, ?End)
    opens_with(?Start, ?Where, ?_words)
  ]
  conditions = [
    statement(?Clause);
    label(?Clause) = acl|acl:relcl|advcl;
    not no_single_place(?Clause, ?Start, ?Where);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Start, ?End)
    relink(?Clause, ?Where, there)
  ]
]

/// "Cuyo" opens the subject of its clause.
pattern of_owner(?Clause, ?Whose) = [
  ?Clause nsubj|nsubj:pass-> ?Owned _-> ?Whose { form in possessives }
] conditions = [
  not lacks_object(?Clause);
  finite(?Clause, ?Verb) and ?Verb.Person = 3;
]

/// The owner is named after a short noun. Before a long one, or one that takes "el", apply.rl writes "su".
action mark_owner(?Clause, ?Noun, ?Whose) = [
  if ?Owned _-> ?Whose and words(?Owned) <= 5 and not takes_el(?Owned) [
    ?Clause { about-> ?Noun  owned-> ?Owned }
  ]
]

/// "Cerró la fábrica, cuyo dueño murió" becomes "Cerró la fábrica. El dueño de esta fábrica murió."
Synt<=>Synt relative_of_owner : relatives kind relative
[
  leftside = [
    of_owner(?Clause, ?Whose)
    set_off(?Clause, ?Whose, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  rightside = [
    mark_part(?Clause, relative, ?Whose, ?End)
    mark_owner(?Clause, ?Noun, ?Whose)
  ]
]

/// "Revisará los datos, a cuyo efecto pedirá el padrón" becomes "Revisará los datos. Para eso pedirá el padrón."
Synt<=>Synt relative_of_case : relatives priority 2 kind relative
[
  leftside = [
    ?Comma { form = "," } ~ ?Start
    opens_with(?Start, ?Opener, ?words)
    set_off(?Clause, ?Start, ?End)
  ]
  conditions = [
    openers::(?words).link = case;
    statement(?Clause);
    ?Opener ~~ ?Clause;
    ?End.form != ",";
    not reports_before(root_of(?Clause), ?Start);
  ]
  rightside = [
    mark_part(?Clause, linked, ?Start, ?End)
    relink(?Clause, ?Opener, openers::(?words).says)
  ]
]

/// "Lo que" is an object ("lo que logró en mayo"), or stands for a place ("lo que hoy es Perú") or for several things.
pattern other_than_event(?Clause) = [ ?Clause { lemma = lograr|conseguir|intentar } ]
  conditions = [ not ?Clause obj|ccomp|xcomp-> ?Object; ]
  or [ ?Clause { upos = PROPN } ]
  or [
    ?Clause {
      cop-> ?Be
      advmod-> ?Now { lemma = hoy|ahora|actualmente }
    }
  ] or [ finite(?Clause, ?Verb) ]
  conditions = [ ?Verb.Number = Plur; ]

/// "Llovió mucho, lo que retrasó las obras" becomes "Llovió mucho. Esto retrasó las obras."
Synt<=>Synt relative_of_clause : relatives kind relative
[
  leftside = [
    ?Clause _-> ?Pronoun { form = que|cual }
    opens_with(?Start, ?Pronoun, ?words)
    set_off(?Clause, ?Start, ?End)
    ?Root = root_of(?Clause)
  ]
  conditions = [
    openers::(?words).link = comment;
    label(?Clause) = advcl|acl|acl:relcl|parataxis|appos;
    statement(?Clause);
    openers::(?words).says != this
      or is_subject(?Pronoun, ?Clause) and not other_than_event(?Clause);
    not reports_before(?Root, ?Start) or in_long_sentence(?Root) and ?End = last(?Root);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Start, ?End)
    relink(?Clause, ?Pronoun, openers::(?words).says)
    if claims_before(?Root, ?Start) [ doubt lost_source ]
  ]
]

/// A noun that closes the sentence only to sum it up and carry a relative clause: ", una cifra que…".
pattern sums_up(?Noun, ?Clause, ?Start, ?End) = [
  ?Noun { upos = NOUN  acl|acl:relcl-> ?Clause }
  after_comma(?Noun, ?Start)
  closed_by(?Clause, ?End)
  ?End { form = "." }
] conditions = [
  label(?Noun) = appos|parataxis|obl;
  statement(?Clause);
  fits(?Noun, ?Clause);
  ?Start = ?Noun or ?Start { lemma = uno|un } ~ ?Noun;
  not ?Noun.lemma in people;
  not lemma_of(?Noun.form, ADJ);
]

/// "Vendió mil coches, una cifra que dobla la de 2020" becomes "Vendió mil coches. Esta cifra dobla la de 2020."
Synt<=>Synt relative_of_summary : relatives kind relative
[
  leftside = [
    ?Noun ~ ?Pronoun
    is_subject(?Pronoun, ?Clause)
    sums_up(?Noun, ?Clause, ?Start, ?End)
  ]
  rightside = [ mark_subject_relative(?Clause, ?Noun, ?Start, ?Pronoun, ?End) ]
]

/// "Nació en Vigo, ciudad en la que estudió" becomes "Nació en Vigo. En esta ciudad estudió."
Synt<=>Synt relative_of_summary_with_preposition : relatives kind relative
[
  leftside = [
    prepositional(?Clause, ?Preposition, ?Pronoun)
    ?Noun ~ ?Preposition
    sums_up(?Noun, ?Clause, ?Start, ?End)
  ]
  rightside = [
    mark_part(?Clause, relative, ?Start, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
    ?Clause opener-> ?Noun
  ]
]
