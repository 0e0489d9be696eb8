// What the Spanish splits need to know about clauses.

import "../../common/patterns.rl"
import "../../common/marks.rl"

/// A year from 1000 to 2099.
const $year = /^(1[0-9]|20)[0-9][0-9]$/

/// The forms of "y".
const $and = y|e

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

/// The clause is the root of its sentence, or of a quotation that ends it.
pattern outermost(?Clause) = [ ?Clause ]
  conditions = [
    root(?Clause) or ?Clause.quoted and quoted_sentence(?Clause);
    sure(?Clause, $plausible);
  ]

/// An outermost statement.
pattern main_clause(?Root) = [ outermost(?Root) ]
  conditions = [ statement(?Root); ]

/// An order: "tome", "no conduzca". The tagger often takes one for a subjunctive.
pattern imperative_clause(?Clause) = [ ?Clause { VerbForm = Fin  Mood = Imp|Sub  Tense != Imp } ]
  conditions = [
    not ?Clause mark-> ?That;
    not (subject_of(?Clause, ?Subject) and ?Subject ~~ ?Clause and ?Subject.lemma != tú|usted);
  ]

/// An infinitive that stands for an order or a duty: "Conservar en la nevera".
pattern bare_infinitive(?Clause) = [ ?Clause { upos = VERB  VerbForm = Inf } ]
  conditions = [ not ?Clause mark|case|aux|cop|nsubj-> ?Word; ]

/// A sentence that states or orders, and so is no caption.
pattern full_sentence(?Root) = [ outermost(?Root) ]
  conditions = [ statement(?Root) or imperative_clause(?Root) or bare_infinitive(?Root); ]

/// A condition or an exception begins at ?Word. "Cuando" makes one if its verb is in the subjunctive.
pattern opens_condition(?Word) = [ ?Word .. ?Last in condition_phrases as ?phrase ]
  conditions = [
    condition_phrases::(?phrase).opens != nothing;
    // "No sabe si llueve" asks.
    not ?Verb ccomp|csubj|xcomp-> ?Question mark-> ?Word;
  ] or [ ?Word { reworded = yes  lemma in condition_phrases } ]
  or [ ?Clause _-> ?Word { lemma = cuando|mientras } ]
  conditions = [ not statement(?Clause) or main_tense(?Word, Fut); ]

/// A condition or an exception of the sentence of ?Root begins at ?Word.
pattern condition_in(?Root, ?Word) = [ opens_condition(?Word) ]
  conditions = [
    root_of(?Word) = root_of(?Root);
    not ?Word.bracketed;
  ]

/// A verb that needs an object has none: "autorizará" in "autorizará y regulará a las empresas".
pattern lacks_object(?Clause) = [ ?Clause { upos = VERB  lemma in transitive_verbs } ]
  conditions = [
    not ?Clause obj|ccomp|xcomp|iobj|obl:arg|expl:_-> ?Object;
    not reflexive(?Clause);
    not ?Clause _-> ?Be { lemma = ser|estar };
  ]

/// The tense of the main clause of a word's sentence.
pattern main_tense(?Word, ?tense) = [
  ?Root = root_of(?Word)
  finite(?Root, ?Verb)
  ?Verb { Tense = ?tense }
]

/// A clause has a word such as "no" or "nunca".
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

/// A verb has "se".
pattern reflexive(?Verb) = [ ?Verb _-> ?Se { form = se|Se } ]

/// The verb has a "se" that may be impersonal or passive, and so not its subject's: "se paga en mayo".
pattern maybe_impersonal(?Verb) = [ reflexive(?Verb) ]
  conditions = [ not ?Verb.lemma in pronominal; ]

/// The subject stands after its verb: "llegó el tren".
pattern subject_follows(?Clause, ?Subject) = [
  subject_of(?Clause, ?Subject)
  ?Clause ~~ ?Subject
]

/// Two subjects show a wrong parse.
pattern two_subjects(?Clause) = [ ?Clause ]
  conditions = [ count(?Clause nsubj-> ?Subject) > 1; ]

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
pattern report(?Verb, ?Said) = [ ?Verb { lemma != ser } ccomp-> ?Said ]
  or [ ?Verb xcomp|obj-> ?Said mark-> ?That { form = que } ]
  conditions = [ finite(?Said, ?Modal); ]

/// The writer says it: "creo que", "tenga en cuenta que", "cabe señalar que".
pattern in_own_voice(?Verb) = [ finite(?Verb, ?Own) ]
  conditions = [
    ?Own.Person = 1 and ?Own.Tense = Pres or root(?Verb) and imperative_clause(?Verb);
  ] or [ ?Root csubj|xcomp|conj-> ?Verb { VerbForm = Inf } ]
  conditions = [
    root(?Root);
    impersonal(?Root) or label(?Verb) = csubj;
  ]

/// ?Word follows something that the sentence reports, and so could be a part of that.
pattern reports_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  report(?Verb, ?Said)
] conditions = [ ?Said ~~ ?Word; ]

/// The verb passes on plain news. An earlier stage may have turned it into "decir".
pattern informs(?Verb) = [ ?Verb ]
  conditions = [
    ?Verb.lemma in informing_verbs or lemma_of(lower(typed(?Verb)), VERB) in informing_verbs;
    not negated(?Verb);
  ]

/// ?Word follows a claim, which its speaker must keep. Plain news is none ("informó de que…"), nor is "permite que…".
pattern claims_before(?Root, ?Word) = [
  ?Root _*-> ?Verb
  report(?Verb, ?Said)
  ?Said ~~ ?Word
] conditions = [
  not informs(?Verb);
  reporting(?Verb) or statement(?Said);
]

/// The words from ?Start to ?Opener are an entry of `openers`.
pattern opens_with(?Start, ?Opener, ?words) = [ ?Start .. ?Opener in openers as ?words ]

/// A word that tells when: "ayer", "el lunes", "en 1990", "hace un año".
pattern time_word(?Word) = [ ?Word { lemma in times } ]
  or [ ?Word ]
  conditions = [ lower(?Word.form) in times; ]
  or [ ?Word { form = $year } ]
  or [ ?At { lemma = a } ~ ?Word { form = principios|comienzos|inicios|mediados|finales|fines } ]
  or [ ?Word { upos = NUM  _-> ?Month { lemma in times } } ]

/// A clause has a time of its own.
pattern dated(?Clause) = [ ?Clause obl|obl:tmod|advmod|advcl|nmod|obj-> ?When ]
  conditions = [ time_word(?When); ]

/// The second "que" of "que vive aquí y que trabaja allí", which has the same noun as the first.
pattern second_pronoun(?Clause, ?Pronoun) = [
  ?Clause { needs = subject  conj-> ?Second { nsubj-> ?Pronoun { form = que } } }
] conditions = [ agree(?Clause, ?Second); ]

/// The parser is unsure of an edge, but it may be right, and its sentence is long enough to ask the editor.
pattern worth_suggesting(?Word) = [ sure(?Word, $plausible) ]
  conditions = [ worth_asking(?Word); ]

/// The sentence of ?Word is long, and no safe list is about to resolve it.
pattern in_long_sentence(?Word) = [ over_25_words(?Word) ]
  conditions = [ root_of(?Word).settled != yes; ]

/// A relative clause, a gerund or a second object is worth a question in a sentence of middling length too.
pattern worth_asking(?Part) = [ in_long_sentence(?Part) ]
  or [ ?Part ]
  conditions = [
    words(root_of(?Part)) > 18;
    root_of(?Part).settled != yes;
    ?Part.split = relative|objects|gerund
      or ?Part cop*-> ?Gerund { VerbForm = Ger }
      or label(?Part) = acl|acl:relcl
      or label(?Part) = conj and not finite(?Part, ?Verb);
  ]

/// A guard's milder answer. In a long sentence the split is suggested, and [doubts.NAME] says what to check.
/// A short one is not worth the editor's time, and stays as it is.
action suggest_if_long(?Part, ?name) = [
  if worth_asking(?Part) [
    doubt ?name
  ] else [
    refuse
  ]
]
