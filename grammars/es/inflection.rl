// Gives each `stale` word its form. If a form is unknown, or a word that may agree was not found,
// the substitution is taken back.
grammar inflection : copy

import "wording/gender.rl"

/// ?W stands before the noun that it modifies, and is not compared or coordinated: "un buen día".
pattern leads(?W) = [ ?W << ?Noun { det|amod|nummod-> ?W } ]
  conditions = [
    not ?W conj-> ?Next;
    not ?More { lemma = más|menos } ~ ?W;
  ]

/// ?W still shows the gender that ?Noun had, so agreement.rl has not found it or, as in "la 4.ª", cannot change it.
pattern left_behind(?Noun, ?W) = [
  ?Noun { old_gender = ?old  Number = ?number }
  ?W { Gender = ?old  Number = ?number }
] conditions = [
  ?W.upos = DET|PRON or lower(?W.form) in gendered_words or adjectival(?W) or ?W ~ ?Noun;
  not neuter(?W);
] or [ ?W { form = /[ªº]$/ } ~ ?Noun ]

/// "esto", and the "lo" of "lo que" and "lo mejor".
pattern neuter(?W) = [ ?W { form = /^(?i)(esto|eso|aquello|ello|algo|nada)$/ } ]
  or [
    ?Lo { form = lo|Lo } ~ ?Next { upos != VERB|AUX }
    ?W = ?Lo
  ] conditions = [ not token(?Lo); ]
  or [ ?Lo { form = lo|Lo } ~ ?W ]

/// ?W clearly goes with ?Other: it stands before it, follows it, or is said of it.
pattern belongs_to(?Other, ?W, ?Noun) = [ ?W << ?Other { /^det|^amod|^nummod/+-> ?W } ]
// The article of "el de Ana" stands for a noun that is left out.
  conditions = [ not (?W.PronType = Art and ?W ~ ?Of { form = de }); ]
  or [ modifies(?Other, ?W) ]
  conditions = [
    agreed(?Noun, ?Other);
    not ?Other << ?Noun << ?W;
    // In "la agresión a la vecina denunciada", a participle may go with either.
    not (?W.VerbForm = Part and ?Noun _+-> ?Other);
  ] or [ describes(?Other, ?W) ]
  conditions = [
    agreed(?Noun, ?Other);
    not ?Noun ~ ?W;
  ]

/// A word before ?Noun can agree with it only from close by in the tree: "Aprobada ayer, la ley…", "Esta es la ley".
pattern within_reach(?Noun, ?W) = [ ?Noun << ?W ]
  or [ ?Noun { _+-> ?W } ]
  or [ ?W { _-> ?Noun } ]
  or [ ?Head { det-> ?W  _-> ?Noun } ]
  or [ ?Verb { /^nsubj|^obj/-> ?Noun  _-> ?W } ]
  or [ ?W ~ ?Noun ]

/// "la" becomes "el", and "estas" becomes "estos".
Synt<=>Synt inflect_determiner : inflection
[
  leftside = [
    ?Word { stale = yes }
    ?form <- gendered_words::(lower(?Word.form)).(?Word.Gender)
  ]
  rightside = [ ?Word { form = cased_like(?form, ?Word.form)  reworded = yes } ]
]

/// "violenta" becomes "violento", and "aprobada" becomes "aprobado".
Synt<=>Synt inflect_adjective : inflection
[
  leftside = [ ?Word { stale = yes } ]
  conditions = [ not lower(?Word.form) in gendered_words; ]
  rightside = [ ?Word { form = cased_like(inflect(?Word), ?Word.form)  reworded = yes } ]
]

/// Before its noun, "uno" is "un", "bueno" is "buen" and "grande" is "gran".
Synt<=>Synt shorten : inflection priority 1
[
  leftside = [
    ?Word { stale = yes }
    ?short <- short_forms::(gendered_words::(lower(?Word.form)).(?Word.Gender) ?? inflect(?Word))
  ]
  conditions = [ leads(?Word); ]
  rightside = [ ?Word { form = cased_like(?short, ?Word.form)  reworded = yes } ]
]

/// "la agua" is "el agua", but "la misma agua" stays.
Synt<=>Synt article_before_stressed_a : inflection priority 2
[
  leftside = [
    ?Article { stale = yes } ~ ?Noun { lemma in stressed_a }
    ?form <- gendered_words::(lower(?Article.form)).before_a
  ]
  rightside = [ ?Article { form = cased_like(?form, ?Article.form)  reworded = yes } ]
]

/// A word that cannot be mended: it is quoted, part of a name, or a superlative, which has no entry.
Synt<=>Synt refuse_fixed_word : refusal
[
  leftside = [ ?Word { stale = yes } ]
  conditions = [ not free(?Word) or capitalised(?Word) or ?Word.form = /ísim[oa]s?$/; ]
  rightside = [ refuse ]
]

/// In "Sufrió una agresión y la denunció", "la" may stand for the noun, and nothing tells us whether it does.
Synt<=>Synt refuse_loose_word : refusal
[
  leftside = [
    regendered(?Noun)
    left_behind(?Noun, ?Word)
  ]
  conditions = [
    within_reach(?Noun, ?Word);
    not (?Other { upos = NOUN|PROPN|NUM|SYM } and ?Other != ?Noun
      and belongs_to(?Other, ?Word, ?Noun));
  ]
  rightside = [ refuse ]
]

/// In "cada comprimido recubierto", the next word shows the old gender by its ending, whatever it is tagged as.
Synt<=>Synt refuse_old_ending : refusal
[
  leftside = [
    regendered(?Noun)
    ?Noun ~ ?Next { stale != yes  upos = ADJ|NOUN|VERB  VerbForm != Fin|Inf|Ger }
  ]
  conditions = [
    ?Noun.old_gender = Masc and ?Next.form = /os?$/
      or ?Noun.old_gender = Fem and ?Next.form = /[^t]as?$|[^s]tas?$/;
  ]
  rightside = [ refuse ]
]
