// What the Spanish splits need to know about clauses.

import "../../common/patterns.rl"
import "../../common/marks.rl"

/// The parser gave a word its governor with at least that confidence. A foreign parse has none, and passes.
pattern sure(?Word, ?least) = [ ?Word ]
  conditions = [ not ?Word.confidence < ?least; ]

/// The vowel before a verb's mark of person, which tells its mood: the "a" of "lluevan".
pattern mood_vowel(?form, ?vowel) = [
  ?vowel <- replace(?form, /^.*?([aeioáéíó])(y|s|n|mos|is)?$/, "$1")
]

/// The verb's lemma and features give another ending than it has, so the tagger has misread it, as when it
/// takes the subjunctive of "aunque llueva" for an indicative.
pattern misread(?Verb) = [
  mood_vowel(lower(?Verb.form), ?found)
  mood_vowel(inflect(?Verb), ?expected)
] conditions = [ ?found != ?expected; ]

/// A clause in the indicative or the conditional.
pattern statement(?Clause) = [
  finite(?Clause, ?Verb)
  ?Verb { Mood = Ind|Cnd }
] conditions = [ not misread(?Verb); ]

/// A statement at the root of its sentence.
pattern main_clause(?Root) = [ ?Root ]
  conditions = [
    root(?Root);
    statement(?Root);
    sure(?Root, 50);
  ]

/// The tense of the main clause of a word's sentence.
pattern main_tense(?Word, ?tense) = [
  sentence_of(?Word, ?Root)
  finite(?Root, ?Verb)
  ?Verb { Tense = ?tense }
]

pattern negated(?Clause) = [ ?Clause _-> ?Word ]
  conditions = [ lower(?Word.form) in negations; ]

/// The two clauses have the same person and number.
pattern agree(?One, ?Other) = [
  finite(?One, ?First)
  finite(?Other, ?Second)
] conditions = [
  ?First.Person = ?Second.Person;
  ?First.Number = ?Second.Number;
]

pattern reflexive(?Verb) = [ ?Verb _-> ?Se { form = se|Se } ]

/// A clause that can have no subject: "hay", "llueve", "se trata de", "hace frío", "es tarde".
pattern impersonal(?Clause) = [ ?Clause { lemma in subjectless_verbs } ]
  or [ ?Clause { lemma = tratar } ]
  conditions = [ reflexive(?Clause); ]
  or [ ?Clause { lemma = hacer  obj-> ?Weather { lemma = frío|calor|sol|viento|falta } } ]
  or [ ?Clause { lemma = constar } ~ ?That { form = que } ]
  or [ ?Clause { lemma = hora|tarde|noche|pronto } ]

/// A verb that reports speech or thought.
pattern reporting(?Verb) = [ ?Verb { lemma in speech_verbs } ]

/// A clause that completes a verb. AnCora makes one with a modal verb an `xcomp`, and one with a preposition an `obj`.
pattern report(?Verb, ?Said) = [ ?Verb ccomp-> ?Said ]
  or [ ?Verb xcomp|obj-> ?Said mark-> ?That { form = que } ]
  conditions = [ finite(?Said, ?Modal); ]

/// ?Word follows something that the sentence reports, and so could be a part of that.
pattern reports_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  report(?Verb, ?Said)
] conditions = [ ?Said << ?Word; ]

/// One to four words in a row.
pattern run(?First, ?Last) = [ ?First = ?Last ]
  or [ ?First ~ ?Last ]
  or [ ?First ~ ?Second ~ ?Last ]
  or [ ?First ~ ?Second ~ ?Third ~ ?Last ]

/// The words from ?Start to ?Opener are an entry of `openers`.
pattern opens_with(?Start, ?Opener, ?words) = [
  run(?Start, ?Opener)
  ?words <- lower(text(?Start .. ?Opener))
] conditions = [ ?words in openers; ]

/// A word that tells when: "ayer", "el lunes", "en 1990", "hace un año".
pattern time_word(?Word) = [ ?Word { lemma in times } ]
  or [ ?Word ]
  conditions = [ lower(?Word.form) in times; ]
  or [ ?Word { form = /^(1[0-9]|20)[0-9][0-9]$/ } ]
  or [ ?At { lemma = a } ~ ?Word { form = principios|comienzos|inicios|mediados|finales|fines } ]
  or [ ?Word { upos = NUM  _-> ?Month { lemma in times } } ]

/// A clause has a time of its own.
pattern dated(?Clause) = [ ?Clause obl|obl:tmod|advmod|advcl|nmod|obj-> ?When ]
  conditions = [ time_word(?When); ]

/// The second "que" of "que vive aquí y que trabaja allí", which has the same noun as the first.
pattern second_pronoun(?Clause, ?Pronoun) = [
  ?Clause { needs = subject  conj-> ?Second { nsubj-> ?Pronoun { form = que } } }
] conditions = [ agree(?Clause, ?Second); ]
