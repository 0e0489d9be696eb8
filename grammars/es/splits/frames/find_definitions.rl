// Finds the words after a noun that say which ones are meant: a relative clause, a participle or a long complement.

import "parts.rl"

/// The noun has "el" or "aquel", or is a bare plural. It then takes "un" or "ciertos".
pattern takes_some(?Noun) = [ ?Noun det-> ?Determiner { lemma = el|aquel } ]
  conditions = [
    count(?Noun det|nummod-> ?Any) = 1;
    not ?All { lemma = todo } ~ ?Determiner;
    not ?And { upos = CCONJ } ~ ?Determiner or label(?Noun) = conj;
  ] or [ ?Before { upos = ADP|VERB } ~ ?Noun ]
  conditions = [
    ?Noun.Number = Plur or ?Noun.lemma in mass_nouns and ?Before.upos = VERB;
    not ?Noun det|nummod-> ?Any;
  ]

/// The noun says something without what defines it: not "el hecho" or "el mismo plazo".
pattern stands_undefined(?Noun) = [ ?Noun { upos = NOUN|PROPN  bracketed != yes  quoted != yes } ]
  conditions = [
    ?Noun.upos = NOUN or indefinite(?Noun) and not ?Noun ~ ?Name { upos = PROPN };
    not ?Noun compound-> ?Part;
    not ?Noun.lemma in vague_nouns;
    not ?Noun.lemma in set_nouns;
    not time_word(?Noun);
    not ?Noun amod|advmod|det+-> ?Word { lemma in singling_words };
    label(?Noun) != appos|fixed|compound;
    // After "A y", the modifier may define both, unless the noun has its own article.
    label(?Noun) != conj or ?Noun det-> ?Own { Definite = Def };
    not root(?Noun);
    not ?Noun cop-> ?Is;
    not (?Noun conj-> ?Other and not ?Other det|case-> ?Own) or pair_of_nouns(?Noun, ?Second);
    // "Son los locales que…" has been defined.
    not (?Be { lemma = ser } ~~ ?Noun and root_of(?Noun).left_as = definition
      and words(?Be .. ?Noun) <= 3);
  ]

/// "Ciertos" or "un" would sound wrong: "una de ciertas pruebas", "ciertas posibles prórrogas", "un agua".
pattern resists_some(?Noun) = [ ?One { upos = PRON|NUM|DET|SYM } _-> ?Noun ]
  or [ ?Whole { lemma = parte|mayoría|resto|tipo|total|totalidad|conjunto } nmod-> ?Noun ]
  or [ ?Adjective { upos = ADJ } ~ ?Noun ]
  or [ takes_el(?Noun) ]
  or [ ?Noun { Number = Sing } ]
  conditions = [
    not ?Noun.lemma in mass_nouns;
    ?Noun.lemma = /(dad|encia|ancia|eza|ismo)$/
      or negated(root_of(?Noun))
      or label(?Noun) = nmod and not ?Noun.lemma in people and not ?Noun.lemma in bodies
        and not law(?Noun);
  ]

/// A relative clause, a participle or an adjective with its complement begins at ?Start, with no comma before it.
pattern defining_clause_at(?Noun, ?Modifier, ?Start) = [ ?Noun acl|acl:relcl-> ?Modifier ]
  conditions = [
    finite(?Modifier, ?Verb);
    ?Start.form = que|donde and ?Start.upos != SCONJ
      or ?Start.form in possessives
      or ?Start.upos = ADP and ?Start ~~ ?Pronoun { PronType = Rel }
        and words(?Start .. ?Pronoun) <= 3;
    fits(?Noun, ?Modifier);
  ] or [ ?Noun amod|acl-> ?Modifier { upos = ADJ|VERB  VerbForm != Inf|Ger|Fin } ]
  conditions = [
    ?Start = ?Modifier;
    // In "el plazo permitido de reposición", the complement is the noun's.
    ?Modifier ~ ?Preposition { upos = ADP|ADV  lemma != de };
    ?Modifier _+-> ?Preposition;
    ?Modifier.VerbForm = Part or ?Modifier.lemma in adjectives;
    concords(?Modifier, ?Noun);
  ]

/// A complement that sorts its noun: "pacientes con…", "un sistema para…". One with "de" mostly completes it.
pattern defining_complement_at(?Noun, ?Modifier, ?Start) = [ ?Noun nmod|acl-> ?Modifier ]
  conditions = [
    ?Start.form = con|sin|para|sobre|contra and not ?Start ~ ?Count { upos = NUM };
    not finite(?Modifier, ?Verb);
    ?Noun.Number = Plur or indefinite(?Noun);
    not ?Noun.lemma in words_with_para and not ?Noun.lemma in mass_nouns;
    words(?Modifier) >= 8;
    sure(?Modifier, $likely);
  ]

/// Only adjectives, or the "de seguro" of "plan de seguro", stand between the noun and ?Start.
pattern adjoins(?Noun, ?Start) = [ ?Noun ~~ ?Start ]
  conditions = [
    not (?Noun ~~ ?Word ~~ ?Start and ?Word.upos != ADJ|ADV|CCONJ and not classifies(?Word)
      and not pair_of_nouns(?Noun, ?Word) and not (?Word ~ ?Next and classifies(?Next)));
  ]

/// The modifier surely defines this noun. A short complement may stand between them, if its own noun is no rival.
pattern surely_defined(?Noun, ?Modifier, ?Start) = [ adjoins(?Noun, ?Start) ]
  conditions = [ sure(?Modifier, $plausible); ]
  or [ sure(?Modifier, $likely) ]
  conditions = [
    words(?Noun .. ?Start) <= 10;
    not ?Noun ~~ ?Word { upos = PUNCT|VERB|PRON } ~~ ?Start;
    sure(?Modifier, $certain) or not has_rival(?Noun, ?Modifier);
  ]

/// The last of the noun's modifiers that follow one another with no comma.
pattern last_modifier(?Noun, ?Modifier, ?Last) = [ ?Last = ?Modifier ]
  conditions = [
    not (?Noun nmod|acl|amod-> ?Later and ?Modifier ~~ ?Later and not after_comma(?Later, ?Word));
  ] or [
    ?Noun nmod|acl|amod-> ?Last
    ?Modifier ~~ ?Last
  ] conditions = [
    not after_comma(?Last, ?Word);
    not (?Noun nmod|acl|amod-> ?Later and ?Last ~~ ?Later);
  ]

/// The modifier ends the sentence, or a complement of the main verb. From anywhere else it would be explained too late.
pattern definition_end(?Noun, ?Last, ?End, ?place) = [
  ?End = last(root_of(?Last))
  ?place <- "bare"
] conditions = [ last(?Last) = ?End or last(?Last) ~ ?End { upos = PUNCT }; ]
  or [
    follows_phrase(?Last, ?End)
    ?place <- "inside"
  ] conditions = [
    ?End != last(root_of(?End));
    not ?Noun conj-> ?Other or pair_of_nouns(?Noun, ?Second);
    ?Verb nsubj:_|obl|iobj|obj-> ?Noun and main_deed(?Verb)
      or ?End ~~ root_of(?End)
      or ?End = root_of(?End);
    verb_follows(?End)
      or ?End.form = "," and not ?End ~ ?And { upos = CCONJ }
      or begins(?Phrase, ?End) and label(?Phrase) = obl|obj and sure(?Phrase, $safe);
  ]

/// The comma or the word after a phrase.
pattern follows_phrase(?Phrase, ?End) = [ last(?Phrase) { form != "," } ~ ?End ]
  or [
    ?End = last(?Phrase)
    ?End { form = "," }
  ]

/// The end of the part may belong to the main clause: "el perfil que usaba y pulse Aceptar", "los locales que abran, en mayo".
pattern may_overrun(?Start, ?End) = [
  ?Start ~~ ?Phrase { bracketed != yes  upos != PUNCT } ~~ ?End
] conditions = [
  after_comma(?Phrase, ?Word) and not sure(?Phrase, $likely)
      and not (?Comma ~ ?Word and in_title(?Comma))
    or label(?Phrase) = conj and words(?Phrase) > 3 and not sure(?Phrase, $safe)
    or label(?Phrase) = conj and ?Phrase.VerbForm = Inf and ?Rival { VerbForm = Inf } ~~ ?Start;
] or [ ?Start ~~ ?Mark { form = ";"|":"|sino  bracketed != yes } ~~ ?End ]
  or [ ?Between { form = entre } ~~ ?Start ~~ ?And { form = $and } ]
  or [ ?End { bracketed = yes } ]
  or [ ?End { quoted = yes } ]
  or [ ?Start { quoted = yes } ]

/// The part and what it leaves are each worth a sentence.
pattern definition(?Noun, ?Start, ?End, ?place) = [
  ?Noun acl|acl:relcl|amod|nmod-> ?Modifier
  open_to_frames(?Noun)
  ?Start = first(?Modifier)
  last_modifier(?Noun, ?Modifier, ?Last)
  definition_end(?Noun, ?Last, ?End, ?place)
] conditions = [
  ?Noun ~~ ?Start;
  ?Before { upos != PUNCT } ~ ?Start;
  words(?Start .. ?End) >= 6;
  sub(words(root_of(?Start)), words(?Start .. ?End)) >= $least_rest;
  defining_clause_at(?Noun, ?Modifier, ?Start) or defining_complement_at(?Noun, ?Modifier, ?Start);
  indefinite(?Noun) or takes_some(?Noun) and not resists_some(?Noun);
  stands_undefined(?Noun);
  surely_defined(?Noun, ?Modifier, ?Start);
  not may_overrun(?Start, ?End);
  not (?End ~ ?Next and ?End.form = "," and (?Next.PronType = Rel or ?Next.form = sino|pero));
  not inside_title(?Start);
  not (?Word ~~ ?Start and opens_condition(?Word) and (?place = inside or root_of(?Start) ~~ ?Word));
  not (?place = inside and points_back_after(?End));
  last(root_of(?Start)).form != ":";
  not ?Noun ~~ ?Number { form = /\d/ } ~~ ?Start;
]

action note_definition(?Noun, ?Start, ?End, ?place) = [
  only one definition per root_of(?Start)
  note_part(?Start, ?End, ?place, definition)
  ?Start { defined-> ?Noun }
]

/// Of a sentence's definitions, the editor is offered the first that resolves it.
Synt<=>Synt find_resolving_definition : finding priority -2
[
  leftside = [ definition(?Noun, ?Start, ?End, ?place) ]
  conditions = [ resolving(?Start, ?End); ]
  rightside = [ note_definition(?Noun, ?Start, ?End, ?place) ]
]

/// Or else the first that ends it or its subject, and is not long itself.
Synt<=>Synt find_definition : finding priority -3
[
  leftside = [ definition(?Noun, ?Start, ?End, ?place) ]
  conditions = [
    short_part(?Start, ?End);
    ?place = bare or root_of(?Noun) nsubj:_-> ?Noun;
    words(?Start .. ?End) >= 9;
    gains_much(?Start, ?End);
  ]
  rightside = [ note_definition(?Noun, ?Start, ?End, ?place) ]
]
