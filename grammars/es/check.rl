// Refuses a chosen split that would bend the meaning, and decides how its noun is mentioned again.
grammar check : copy

import "../common/check.rl"
import "splits/joins.rl"
import "splits/mentions.rl"

/// "según", "a su juicio", an opening "para los expertos", or a speech verb put in with commas.
/// In "se paga según la renta", "según" names no source.
pattern names_source(?Word) = [ ?Word { lemma = según } ]
  conditions = [
    not ?Before { upos != PUNCT|CCONJ|SCONJ|PRON } ~ ?Word
      or ?Source _-> ?Word and (acts(?Source) or reporting(?Source) or ?Source.lemma = fuente);
  ] or [ ?In { lemma = a|en } ~ ?Word { lemma = juicio|opinión } ]
  or [ ?In { lemma = a|en } ~ ?Whose { Poss = Yes } ~ ?Word { lemma = juicio|opinión } ]
  or [ ?Word { lemma = para } ~~ ?Holder { case-> ?Word } ~~ ?Clause { _-> ?Holder } ]
  conditions = [
    acts(?Holder);
    label(?Clause) != conj;
  ] or [ ?Head parataxis|advcl-> ?Word { lemma in speech_verbs  VerbForm = Fin } ]
  conditions = [
    after_comma(?Word, ?Word);
    not ?Word ccomp-> ?Said;
  ]

/// A clause takes its own source along ("que, según Ana, miente"), or only describes the source.
pattern keeps_source(?Part, ?Word) = [ ?Part { split = relative } ]
  conditions = [
    leaves_with(?Part, ?Word) and ?Word ~~ ?Part
      or ?Part about-> ?Source
        and (?Source case-> ?Word or ?Word nsubj-> ?Source
          or ?Verb { mark-> ?Word  nsubj-> ?Source });
  ] or [ ?Part { split = clauses|verbs|linked  chosen = last } ]
  conditions = [ leaves_with(?Part, ?Word) and ?Word ~~ ?Part; ]

/// "Según la policía" or a closing ", dijo Ana" covers the whole sentence, and would cover only one of two.
/// Who someone is and other background stay true whoever speaks, and the simplext profile accepts the loss.
Synt<=>Synt keep_attributed : guard
[
  leftside = [
    ?Part { chosen = $cut  split != apposition }
    ?Root = root_of(?Part)
  ]
  conditions = [
    not ?Part.daring;
    not background(?Part);
    ?Root _+-> ?Word and names_source(?Word) and not keeps_source(?Part, ?Word);
  ]
  rightside = [
    if ?Part.conjoined and ?Part ~~ ?Word and names_source(?Word) [
      refuse
    ] else [
      suggest_if_long(?Part, lost_source)
    ]
  ]
]

/// A chosen part that describes a noun, and not a clause beside the main one.
pattern chosen_description(?Part) = [
  ?Part { chosen = $cut  split = relative|participle|apposition }
]

/// A clause that is reported. Its asides would lose their source, which caution.rl has weighed if the part is daring.
pattern reported(?Clause, ?Part) = [ ?Head ccomp|csubj-> ?Clause ]
  conditions = [
    finite(?Clause, ?Verb);
    not ?Part.daring;
    not ?Part.inverted;
    ?Part.split = relative or not background(?Part);
  ]

/// A clause that is wished for or supposed: "para que Luis compre la casa, que tiene un huerto".
pattern unreal(?Clause) = [
  finite(?Clause, ?Verb)
  ?Verb { Mood = Sub|Imp }
] conditions = [ not root(?Clause); ]
  or [ ?Clause mark-> ?If { lemma = si } ]

/// A part of such a clause would become the writer's own claim. That of a relative clause is the job of splits/daring.rl.
Synt<=>Synt keep_unasserted : guard
[
  leftside = [
    chosen_description(?Part)
    ?Clause _+-> ?Part
  ]
  conditions = [ reported(?Clause, ?Part) or unreal(?Clause); ]
  rightside = [
    if unreal(?Clause) and ?Part.daring = restriction [
      refuse
    ] else if unreal(?Clause) [
      suggest_if_long(?Part, shared_condition)
    ] else if ?Part.split = relative and ?Verb ccomp-> ?Clause and ?Part about-> ?Noun [
      refuse
    ] else [
      suggest_if_long(?Part, lost_source)
    ]
  ]
]

/// The part says what will, may or must happen, and not what is so already.
pattern looks_ahead(?Part) = [ ?Part _*-> ?Verb ]
  conditions = [ ?Verb.Tense = Fut or ?Verb.lemma = poder|deber; ]

/// What is said of a noun may hold only under the sentence's condition: "Si hay dudas, se nombrará un perito, que cobrará…".
Synt<=>Synt keep_conditioned : guard
[
  leftside = [
    chosen_description(?Part)
    condition_in(?Part, ?Word)
  ]
  conditions = [
    not leaves_with(?Part, ?Word);
    not ?Part.inverted;
    not background(?Part) or looks_ahead(?Part) or looks_ahead(root_of(?Part));
  ]
  rightside = [
    if ?Part.daring = antecedent or ?Part.connective = there [
      refuse
    ] else [
      suggest_if_long(?Part, shared_condition)
    ]
  ]
]

/// The title of a law is still open at ?Start: a link such as "por el que" has begun it, and the main verb has not come since.
pattern in_law_title(?Start) = [
  ?Link .. ?Last in title_links
  ?Law ~~ ?Link
] conditions = [
  law(?Law);
  not ?Start ~~ ?Link;
  root_of(?Link) = root_of(?Start);
  words(?Law .. ?Link) <= 18;
  not ?Law ~~ ?Verb { VerbForm = Fin } ~~ ?Link;
  not ?Link ~~ root_of(?Start) ~~ ?Start;
]

/// A participle says which law is meant: "el Reglamento, aprobado por el Decreto 5/2020".
pattern cites_law(?Part) = [ ?Part { split = participle  _-> ?Law } ]
  conditions = [
    law(?Law) or ?Law flat|appos-> ?Word and law(?Word);
    ?Law _+-> ?Number { form = /\d/ };
  ]

/// The title of a law is never cut: "Se deroga el decreto, por el que se regula la caza".
Synt<=>Synt keep_law_title : guard
[
  leftside = [
    ?Part { chosen = $cut }
    starts(?Part, ?Start)
  ]
  conditions = [ in_law_title(?Start) or cites_law(?Part); ]
  rightside = [ refuse ]
]

/// The words after a comma inside the part complete the main verb: "Permite a los pilotos, que miran, aterrizar".
Synt<=>Synt keep_stranded_piece : guard
[
  leftside = [
    chosen_description(?Part)
    ?Part ~~ ?Comma { form = "," } ~ ?Next
  ]
  conditions = [
    leaves_with(?Part, ?Next);
    ?Next.VerbForm = Inf and label(?Next) != conj
      or ?Next { form = a|de } ~ ?Infinitive { VerbForm = Inf } and label(?Infinitive) != conj
      or root_of(?Part) ~~ ?Part and lacks_object(root_of(?Part));
  ]
  rightside = [ refuse ]
]

/// A short aside would come before the sentence that says what its noun is: "Otra opción, que es cara, es irse".
pattern aside_before_definition(?Part, ?Noun) = [
  ?Part { chosen = first }
  ?Noun det-> ?Other { lemma = otro|uno|un }
] conditions = [
  words(?Part) <= 6;
  root_of(?Part) cop-> ?Is or root_of(?Part).lemma = ser;
]

/// A split that gains nothing.
Synt<=>Synt keep_without_gain : guard
[
  leftside = [ chosen_for(?Part, ?Noun) ]
  conditions = [ aside_before_definition(?Part, ?Noun); ]
  rightside = [ refuse ]
]

/// A caption or a note with no main verb would be left as a fragment, though an item of a list may be one. Two subjects show a broken sentence.
Synt<=>Synt keep_without_main_verb : guard
[
  leftside = [
    chosen_description(?Part)
    ?Root = root_of(?Part)
  ]
  conditions = [ not full_sentence(?Root) or two_subjects(?Root); ]
  rightside = [
    if ?Part.chosen = last and ?Root.upos = NOUN and not has_subject(?Root) [
      suggest_if_long(?Part, sentence_part)
    ] else [
      refuse
    ]
  ]
]

/// A conjunction or a relative pronoun opens the clause after "y".
pattern subordinates(?And, ?Word) = [
  ?And ~ ?Word { form = que|porque|aunque|donde|quien|quienes|cuyo|cuya|cuyos|cuyas }
] or [ ?And ~ ?Preposition { upos = ADP } ~ ?Article ~ ?Word { form = que|cual|cuales } ]

/// "donde A y donde B", "porque A y porque B": the second clause would be left hanging.
Synt<=>Synt keep_second_clause : guard
[
  leftside = [
    ?Part { chosen = $cut  split = relative|participle|apposition|linked }
      ~~ ?And { upos = CCONJ  form != sino }
  ]
  conditions = [
    leaves_with(?Part, ?And) or ?Part end-> ?End ~ ?And;
    subordinates(?And, ?Word) and not second_pronoun(?Part, ?Word)
      and not ?Verb ccomp-> ?Said conj-> ?Second mark-> ?Word;
  ]
  rightside = [ refuse ]
]

/// A relative clause after a middle part would then seem to describe the wrong word.
Synt<=>Synt keep_before_relative : guard
[
  leftside = [
    ?Part { chosen = middle  end-> ?End }
    ?End ~~ ?Pronoun { PronType = Rel }
  ]
  conditions = [ words(?End .. ?Pronoun) <= 4; ]
  rightside = [ refuse ]
]

/// After the main verb, it must be clear at which comma a middle part ends. Said later, its "Allí" would point elsewhere.
Synt<=>Synt keep_unclear_end : guard
[
  leftside = [
    ?Part { chosen = middle  end-> ?End }
    ?End ~ ?Next
    ?Root = root_of(?Part)
    ?Root ~~ ?Part
  ]
  conditions = [
    ?Part ~~ ?Comma { form = "," } ~~ ?End
      or begins(?Phrase, ?Next) and not sure(?Phrase, $safe)
      or ?End.form = ";";
  ]
  rightside = [
    if ?Part.connective = there or ?Part.daring = antecedent
      or ?Part ~~ ?Comma { form = "," } ~~ ?End [
        refuse
      ] else [
        suggest_if_long(?Part, extent)
      ]
  ]
]

/// A relative clause may end at a comma before a time, which then dates the main clause:
/// "compró la casa, que tiene un huerto, en mayo". The parser can only guess.
Synt<=>Synt keep_before_time : guard
[
  leftside = [
    ?Part { chosen = $cut  split = relative
      end-> ?End
      _-> ?When
    }
    ?Part ~~ ?Comma { form = "," } ~~ ?When ~~ ?End
  ]
  conditions = [
    time_word(?When);
    not ?Comma ~~ ?Verb { VerbForm = Fin } ~~ ?End;
  ]
  rightside = [ suggest_if_long(?Part, extent) ]
]

/// The next sentence leaves its subject unsaid. A new sentence before it would seem to give that subject.
Synt<=>Synt keep_before_unsaid_subject : guard
[
  leftside = [
    chosen_description(?Part)
    ?Part about-> ?Noun
    ?Root = root_of(?Part)
    ?Next = next_tree(?Part)
  ]
  conditions = [
    not subject_of(?Root, ?Noun);
    not has_subject(?Next);
    finite(?Next, ?Verb) and ?Verb.Person = 3 and number_of(?Noun, ?Verb.Number);
  ]
  rightside = [ suggest_if_long(?Part, unsaid_subject) ]
]

/// The parser hardly knows where a phrase after a comma inside the part belongs, so the part may end at that comma.
Synt<=>Synt keep_doubtful_tail : guard
[
  leftside = [
    ?Part { chosen = last  split = relative|linked  _+-> ?Phrase }
    after_comma(?Phrase, ?Start)
    ?Start { upos = ADP|ADV }
  ]
  conditions = [
    ?Part ~~ ?Start;
    not sure(?Phrase, $plausible)
      or ?Part.split = relative and ?Start .. ?Last in frame_openers
        and not sure(?Phrase, $certain);
  ]
  rightside = [ suggest_if_long(?Part, extent) ]
]

/// Words before the noun would be lost or said again wrongly: "solo Ana", "los de Lugo", "entre ellos, Ana".
Synt<=>Synt keep_bound_noun : guard
[
  leftside = [
    chosen_description(?Part)
    ?Part about-> ?Noun
    ?Word ~~ ?Noun { _-> ?Word }
  ]
  conditions = [
    ?Word.lemma in limits
      or ?Word.upos = DET and ?Word ~ ?Of { lemma = de }
      or ?Word.VerbForm != Part and ?Word ~~ ?Comma { form = "," } ~~ ?Noun
        and label(?Word) = det|nmod|amod;
  ]
  rightside = [ refuse ]
]

/// A relative clause leaves its subject unsaid. Standing alone, it would seem to have the main one,
/// which does not agree, or is the very noun that the clause is about.
Synt<=>Synt keep_lost_subject : guard
[
  leftside = [
    ?Part { chosen = last|middle  split = relative  needs != subject  Person = 3  Number = Sing }
    ?Root = root_of(?Part)
  ]
  conditions = [
    not has_subject(?Part);
    not reflexive(?Part);
    not impersonal(?Part);
    finite(?Root, ?Verb) and ?Verb.Number = Plur
      or ?Part about-> ?Noun and subject_of(?Root, ?Noun);
  ]
  rightside = [ suggest_if_long(?Part, unsaid_subject) ]
]

/// The "y" that goes was also the end of a list: "Tiene luz, agua y además es barata".
Synt<=>Synt keep_open_list : guard
[
  leftside = [
    ?Part { chosen = last  split = clauses|verbs|objects  start-> ?Start }
    ?First conj|appos|parataxis-> ?Item { upos = NOUN }
    after_comma(?Item, ?Word)
  ]
  conditions = [
    last(?Item) ~ ?Start or label(?Item) = conj and last(?Item) ~ ?Comma { form = "," } ~ ?Start;
    last(?Item).form != "," or label(?Item) = conj;
    not ?Item cc-> ?And;
  ]
  rightside = [ refuse ]
]

/// In "la presión de los fans, que protestan, de la prensa y del sello", a list goes on after the clause.
Synt<=>Synt keep_interrupted_list : guard
[
  leftside = [
    ?Part { chosen = middle  split = relative  end-> ?End }
    ?Part ~~ ?Comma { form = "," } ~ ?Of { lemma = de } ~~ ?End
  ]
  rightside = [ refuse ]
]
