// Which words agree with a noun. agreement.rl mends those, and inflection.rl refuses if any other might.
import "words.rl"

/// A noun whose substitute has another gender.
pattern regendered(?Noun) = [ ?Noun { old_gender = Masc|Fem } ]
  conditions = [ ?Noun.Gender != ?Noun.old_gender; ]

/// An adjective, or a participle that is not part of a perfect: "ha llegado" agrees with nothing.
pattern adjectival(?W) = [ ?W { upos = ADJ } ]
  or [ ?W { VerbForm = Part } ]
  conditions = [ not ?Have { lemma = haber } ~ ?W; ]

/// ?W has the number of ?Noun, and the gender that ?Noun had or none.
pattern agreed(?Noun, ?W) = [
  ?Noun
  ?W
] conditions = [
  not ?W.Gender or ?W.Gender = ?Noun.old_gender;
  not ?W.Number or ?W.Number = ?Noun.Number;
]

/// "las", "todas", "doscientas" and "cuya" before their noun.
pattern determines(?Noun, ?W) = [ ?W << ?Noun { det|nummod|nmod|amod+-> ?W } ]
  conditions = [
    lower(?W.form) in gendered_words;
    not ?W << ?Other { upos = NOUN } << ?Noun;
  ]

/// "una ley nueva y justa", "la ley aprobada ayer".
pattern modifies(?Noun, ?W) = [ ?Noun { det*-> ?Head { amod|acl-> ?First { conj*-> ?W } } } ]
  conditions = [
    adjectival(?W);
    not ?First /^nsubj|^cop|^aux/-> ?Clausal;
  ]

/// ?Noun is the subject of ?Verb, by itself or through "que" or "el cual".
pattern subject(?Verb, ?Noun) = [ ?Verb { /^nsubj/-> ?Noun } ]
  or [ ?Noun { /^acl/-> ?Verb { /^nsubj/-> ?Relative { lemma = que|cual } } } ]

/// "la ley es justa y fue aprobada", "la ley parece justa".
pattern describes(?Noun, ?W) = [
  subject(?Verb, ?Noun)
  predicate(?Verb, ?W)
] conditions = [
  adjectival(?W);
  ?W = ?Verb or not (?W /^nsubj/-> ?Own or ?W _-> ?Be { VerbForm = Inf });
  not ?W det|case-> ?Nominal;
]

/// The head of a clause or what follows its linking verb, and those coordinated with it.
pattern predicate(?Verb, ?W) = [ ?Verb { conj*-> ?W } ]
  or [ ?Verb { lemma in linking_verbs  xcomp|obj-> ?First { conj*-> ?W } } ]

/// The article of "la ley en la que" and "la ley, la cual".
pattern relative_article(?Noun, ?W) = [
  ?Noun { /^acl/-> ?Verb { _-> ?Relative { lemma = que|cual } } }
  ?W { lemma = el } ~ ?Relative
]

/// "una de las leyes", "la primera de las leyes".
pattern picks_from(?Noun, ?W) = [
  ?Part { det*-> ?W  _-> ?Noun { Number = Plur } } ~ ?Of { lemma = de }
] conditions = [
  ?Part.upos = PRON|NUM or ?Part { upos = ADJ  det-> ?Article };
  ?W.Gender = ?Noun.old_gender;
]

/// Words that follow their noun, and so might belong to a nearer one.
pattern trails(?Noun, ?W) = [ modifies(?Noun, ?W) ]
  or [ relative_article(?Noun, ?W) ]

pattern agrees(?Noun, ?W) = [ determines(?Noun, ?W) ]
  or [ picks_from(?Noun, ?W) ]
  or [ trails(?Noun, ?W) ]
  conditions = [ agreed(?Noun, ?W); ]
  or [ describes(?Noun, ?W) ]
  conditions = [
    agreed(?Noun, ?W);
    not ?Noun conj-> ?Other;
  ]
