// Clauses and participles with no comma, which say which ones are meant. They are only suggested, when no other split is left.

import "nouns.rl"

/// A relative clause or a participle with no comma before it.
pattern defines(?Noun, ?Part, ?Start) = [
  ?Noun acl|acl:relcl-> ?Part
  ?Start = first(?Part)
] conditions = [
  finite(?Part, ?Verb);
  ?Start.form = que
    or ?Start { upos = ADP  lemma != de } ~ ?Article { upos = DET }
    ~ ?Pronoun { form = que|cual|cuales };
] or [
  ?Noun amod|acl-> ?Part { VerbForm = Part }
  ?Start = ?Part
] conditions = [
  first(?Part) = ?Part;
  not finite(?Part, ?Verb);
  not ?Part conj-> ?Other;
  // In "el plazo permitido de reposición", the complement is the noun's.
  not ?Part ~ ?Of { lemma = de };
]

/// The noun has "el" or "aquel", or is a bare plural. It then takes "un" or "ciertos".
pattern takes_some(?Noun) = [ ?Noun det-> ?Determiner { lemma = el|aquel } ]
  conditions = [
    count(?Noun det|nummod-> ?Any) = 1;
    not ?All { lemma = todo } ~ ?Determiner;
  ] or [ ?Preposition { upos = ADP|VERB } ~ ?Noun { Number = Plur } ]
  conditions = [ not ?Noun det|nummod-> ?Any; ]

/// A singular can take "un" if it is a plain subject or object: "presentará un documento", but not "sobre un ingreso".
pattern one_of_a_kind(?Noun) = [ ?Verb nsubj|obj-> ?Noun ]
  conditions = [
    not ?Noun case|nmod-> ?Other;
    ?Noun.lemma != /(dad|ción|encia|ancia|eza)$/;
  ]

/// The noun says something without its clause: not "el hecho" or "el mismo plazo". In a list, the clause may define every item.
pattern can_be_some(?Noun) = [
  takes_some(?Noun)
  ?Noun { upos = NOUN }
] conditions = [
  not ?Noun.lemma in vague_nouns;
  not ?Noun.lemma in set_nouns;
  not law(?Noun);
  not time_word(?Noun);
  not takes_el(?Noun);
  not (?Noun amod|advmod|det+-> ?Word { lemma in singling_words } and words(?Word) = 1);
  not ?Noun conj|appos|cop-> ?Other;
  // "una de ciertas pruebas", "ciertas posibles prórrogas"
  not ?One { upos = PRON|NUM|DET } _-> ?Noun;
  not ?Adjective { upos = ADJ } ~ ?Noun;
  number_of(?Noun, Plur) or one_of_a_kind(?Noun);
  label(?Noun) != conj|appos;
]

/// The part surely defines this noun. Only adjectives stand between them, or a short complement whose own noun is no rival.
pattern surely_defined(?Noun, ?Part, ?Start) = [ sure(?Part, $plausible) ]
  conditions = [ not ?Noun << ?Word { upos != ADJ|ADV|CCONJ } << ?Start; ]
  or [ sure(?Part, $likely) ]
  conditions = [
    words(?Noun .. ?Start) <= 9;
    not ?Noun << ?Word { upos = PUNCT|VERB|PRON } << ?Start;
    sure(?Part, $certain) or not has_rival(?Noun, ?Part);
  ]

/// The end of the part may belong to the main clause: "el perfil que usaba y pulse Aceptar", "los locales que abran, en mayo".
pattern may_overrun(?Part) = [ ?Part _+-> ?Phrase ]
  conditions = [
    after_comma(?Phrase, ?Start);
    ?Part << ?Phrase;
    label(?Phrase) != conj;
    not ?Phrase.bracketed;
    not sure(?Phrase, $safe);
  ] // "comparar los créditos asignados con los gastos"
  or [ ?Part { VerbForm = Part  _-> ?Phrase { upos != PUNCT } } ]
  conditions = [
    not finite(?Part, ?Verb);
    not sure(?Phrase, $plausible) or not ?Part ~ first(?Phrase) and not sure(?Phrase, $likely);
  ] or [ ?Part conj-> ?Second ]
  conditions = [ not sure(?Second, $safe); ]
  or [ ?Part << ?Mark { form = ";"|":" } << last(?Part) ]

/// The part ends the sentence, the subject right before the main verb, or an opening phrase before its comma.
pattern ends_cleanly(?Part, ?End) = [ closed_by(?Part, ?End) ]
  conditions = [ ?End = last(root_of(?Part)); ]
  or [
    ?Root nsubj-> ?Subject _+-> ?Part
    ?End = last(?Part)
  ] conditions = [
    root(?Root);
    ?End = last(?Subject);
    ?End << ?Root;
    not ?End << ?Word { upos != AUX|PRON|PUNCT  form != no } << ?Root;
  ] or [
    ?Root advcl|obl-> ?Opening _+-> ?Part
    ?End = last(?Part)
    ?End { upos != PUNCT } ~ ?Comma { form = "," }
  ] conditions = [
    root(?Root);
    closed_by(?Opening, ?Comma);
    ?Comma << ?Root;
  ]

/// The part and the rest are each worth a sentence, and at least one of them is no longer long.
pattern balanced(?Part) = [ ?rest <- sub(words(root_of(?Part)), words(?Part)) ]
  conditions = [
    words(?Part) >= 6;
    ?rest >= 7;
    words(?Part) <= 26 or ?rest <= 26;
  ]

/// "Pagarán los locales que tengan terraza" becomes "Pagarán ciertos locales. Son los que tengan terraza."
Synt<=>Synt defining_clause : relatives priority -2 kind defining_clause
[
  leftside = [
    defines(?Noun, ?Part, ?Start)
    in_long_sentence(?Part)
    ends_cleanly(?Part, ?End)
    gender_of(?Noun, ?gender)
    number_of(?Noun, ?number)
  ]
  conditions = [
    balanced(?Part);
    surely_defined(?Noun, ?Part, ?Start);
    can_be_some(?Noun);
    fits(?Noun, ?Part);
    not may_overrun(?Part);
  ]
  rightside = [
    mark_part(?Part, defining, ?Start, ?End)
    ?Part { gender = ?gender  number = ?number }
    doubt restriction
  ]
]
