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

/// A verb that takes an object has none, so what looks like its subject is that: "un coche, que vendió ayer".
pattern lacks_object(?Clause) = [ ?Clause { upos = VERB  VerbForm = Fin } ]
  conditions = [
    participles::(?Clause.lemma).active;
    not ?Clause obj|ccomp|xcomp|expl:pv|expl:pass|expl:impers|iobj|expl-> ?Object;
  ]

/// The pronoun cannot be the subject, whatever the parser says.
pattern other_role(?Pronoun, ?Clause) = [ ?Clause /subj/-> ?Other ]
  conditions = [ ?Other != ?Pronoun; ]
// "que hay", "que es algo raro"
  or [ ?Clause { lemma = haber|algo } ]
// "que es lo normal"
  or [ ?Clause det-> ?Neuter { form = lo } ]
  conditions = [ ?Pronoun << ?Neuter; ]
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
    ?Noun.upos != PROPN or not (subject_of(?Clause, ?Subject) and ?Clause << ?Subject);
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

/// "Allí" would have no one place to point to.
pattern no_single_place(?Clause, ?Start, ?Where) =
// "en aquellos, donde"
  [ ?Other { upos = PRON } ~ ?Comma ~ ?Start ]
// "en mayo, donde"
  or [ ?When { lemma in times } _-> ?Clause ]
// "Es en Lugo, donde"
  or [ ?Be { lemma = ser } ~ ?In { lemma = en } << ?Where ]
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

/// "Cerró la fábrica, cuyo dueño murió" becomes "Cerró la fábrica. El dueño de esta fábrica murió."
Synt<=>Synt relative_of_owner : relatives kind relative
[
  leftside = [
    ?Clause nsubj|nsubj:pass-> ?Owned _-> ?Whose { form = cuyo|cuya|cuyos|cuyas }
    set_off(?Clause, ?Whose, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [
    words(?Owned) <= 5;
    not takes_el(?Owned);
    not lacks_object(?Clause);
    finite(?Clause, ?Verb) and ?Verb.Person = 3;
  ]
  rightside = [
    mark_part(?Clause, relative, ?Whose, ?End)
    ?Clause { about-> ?Noun  owned-> ?Owned }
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
    not reports_before(?Root, ?Start);
  ]
  rightside = [
    mark_part(?Clause, relative, ?Start, ?End)
    relink(?Clause, ?Pronoun, openers::(?words).says)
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

/// A clause with no comma, about a new noun, that ends its sentence or its opening subject.
/// It may define the noun, so the default profile leaves it.
pattern trails(?Noun, ?Clause, ?Start, ?End) = [
  ?Noun acl|acl:relcl-> ?Clause
  begins(?Clause, ?Start)
  ends_plainly(?Noun, ?Clause, ?End)
] conditions = [
  not after_comma(?Clause, ?Start);
  introduced(?Noun);
  statement(?Clause);
  fits(?Noun, ?Clause);
  sure(?Clause, $plausible);
  words(?Clause) >= 4;
]

/// "Compró una casa que tiene un jardín grande" becomes "Compró una casa. Esta casa tiene un jardín grande."
Synt<=>Synt relative_without_comma : relatives priority -1 kind relative_without_comma
[
  leftside = [
    is_subject(?Pronoun, ?Clause)
    trails(?Noun, ?Clause, ?Pronoun, ?End)
  ]
  rightside = [
    mark_subject_relative(?Clause, ?Noun, ?Pronoun, ?Pronoun, ?End)
    ?Clause { daring = yes }
  ]
]

/// "Dio un discurso en el que pidió calma" becomes "Dio un discurso. En este discurso pidió calma."
Synt<=>Synt relative_with_preposition_without_comma : relatives priority -1 kind relative_without_comma
[
  leftside = [
    prepositional(?Clause, ?Preposition, ?Pronoun)
    trails(?Noun, ?Clause, ?Preposition, ?End)
  ]
  rightside = [
    ?Clause { daring = yes }
    mark_part(?Clause, relative, ?Preposition, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
  ]
]

/// "Dijo que visitará las obras, que acabarán en mayo". The new sentence is no longer attributed to anyone,
/// so the default profile leaves it. Elsewhere it wins over `relative_subject`, which check.rl would refuse.
Synt<=>Synt relative_in_report : relatives priority 1 kind reported_relative
[
  leftside = [
    is_subject(?Pronoun, ?Clause)
    set_off(?Clause, ?Pronoun, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [ ?Verb ccomp-> ?Said _+-> ?Clause; ]
  rightside = [
    mark_subject_relative(?Clause, ?Noun, ?Pronoun, ?Pronoun, ?End)
    ?Clause { split = reported }
  ]
]

/// "Dijo que abrirá el taller, en el que trabajarán diez personas".
Synt<=>Synt relative_with_preposition_in_report : relatives priority 1 kind reported_relative
[
  leftside = [
    prepositional(?Clause, ?Preposition, ?Pronoun)
    set_off(?Clause, ?Preposition, ?End)
    relative_clause(?Noun, ?Clause)
  ]
  conditions = [ ?Verb ccomp-> ?Said _+-> ?Clause; ]
  rightside = [
    mark_part(?Clause, relative, ?Preposition, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
    ?Clause { daring = yes }
  ]
]

/// "Abrió un bar donde sirven café" becomes "Abrió un bar. Allí sirven café."
Synt<=>Synt relative_of_place_without_comma : relatives kind relative_without_comma
[
  leftside = [
    ?Clause _-> ?Where { form = donde }
    trails(?Noun, ?Clause, ?Where, ?End)
  ]
  rightside = [
    mark_part(?Clause, relative, ?Where, ?End)
    relink(?Clause, ?Where, there)
    ?Clause { daring = yes }
  ]
]

/// "Leyó una carta que Ana escribió ayer" becomes "Leyó una carta. Ana escribió esta carta ayer."
Synt<=>Synt relative_object_without_comma : relatives kind relative_without_comma
[
  leftside = [
    is_object(?Pronoun, ?Clause)
    trails(?Noun, ?Clause, ?Pronoun, ?End)
  ]
  conditions = [ not ?Noun.lemma in people; ]
  rightside = [
    mark_part(?Clause, relative, ?Pronoun, ?End)
    replace_pronoun(?Clause, ?Pronoun, ?Noun)
    ?Clause { daring = yes }
  ]
]

/// The paper's system trusts its parser. Where another noun may be the one described, the default profile does not.
Synt<=>Synt relative_in_doubt : relatives priority -1 kind doubtful_relative
[
  leftside = [
    is_subject(?Pronoun, ?Clause)
    set_off(?Clause, ?Pronoun, ?End)
    ?Noun { upos = NOUN|PROPN  acl|acl:relcl-> ?Clause }
  ]
  conditions = [
    statement(?Clause);
    fits(?Noun, ?Clause);
    not time_word(?Noun);
    not describes(?Clause, ?Noun);
  ]
  rightside = [
    mark_subject_relative(?Clause, ?Noun, ?Pronoun, ?Pronoun, ?End)
    ?Clause { daring = yes }
  ]
]
