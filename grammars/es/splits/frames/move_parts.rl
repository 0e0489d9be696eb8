// Chooses one framed part in each sentence, writes its frame, and makes it a sentence.
grammar move_parts : copy

import "parts.rl"

/// A frame covers the one sentence before it, and a speaker the one after. A later split leaves a piece uncovered.
Synt<=>Synt doubt_split_of_framed : guard
[
  leftside = [ ?Root { framed = ?_role  mended = yes } ]
  rightside = [ doubt uncovered ]
]

/// A second statement would not be under the condition or the requirement that holds for its sentence.
Synt<=>Synt keep_bound : guard
[
  leftside = [ ?Root { bound = yes  mended = yes } ]
  conditions = [ next_tree(?Root).split != relative|participle|apposition; ]
  rightside = [ refuse ]
]

/// The part and what it leaves are both short.
pattern resolves(?Start) = [ ?Start end-> ?End ]
  conditions = [ resolving(?Start, ?End); ]

/// A doubtful cut may leave a long sentence once, since a third piece would stand far from what it points to.
/// It gives way to a list that would resolve the sentence.
pattern may_stay_long(?Root) = [ ?Root ]
  conditions = [ not ?Root.settled and not ?Root.trimmed; ]

action choose_part(?Start) = [
  only one frame per root_of(?Start)
  ?Start { leaving = yes }
]

/// A safe cut goes first.
Synt<=>Synt choose_safe : choice priority 5
[
  leftside = [ ?Start { frame = ?_any  doubted != yes } ]
  rightside = [ choose_part(?Start) ]
]

/// Then one that fixed words mark, and that leaves two short sentences.
Synt<=>Synt choose_marked : choice priority 4
[
  leftside = [ ?Start { frame = ?_any  role != adjunct|definition|announcement } ]
  conditions = [ resolves(?Start); ]
  rightside = [ choose_part(?Start) ]
]

/// Then an announcement, which is only found where it resolves its sentence. The verb that stays becomes the root.
Synt<=>Synt choose_announcement : choice priority 3
[
  leftside = [
    ?Start { role = announcement }
    ?Root = root_of(?Start)
  ]
  conditions = [ not ?Root.settled; ]
  rightside = [
    choose_part(?Start)
    if not ?Root ~~ ?Start and finite(?Root, ?Verb) [
      shift governor from ?Root to ?Verb
      attach ?Root to ?Verb as xcomp
    ]
  ]
]

/// Then any other cut that resolves it, unless a list would.
Synt<=>Synt choose_resolving : choice priority 2
[
  leftside = [ ?Start { frame = ?_any  role != announcement } ]
  conditions = [
    resolves(?Start);
    not root_of(?Start).settled;
  ]
  rightside = [ choose_part(?Start) ]
]

/// Then one that fixed words mark, and that does not bind the rest of its sentence together.
Synt<=>Synt choose_unbinding : choice priority 1
[
  leftside = [ ?Start { frame = ?_any  role != adjunct|definition|announcement } ]
  conditions = [
    not binds(?Start);
    may_stay_long(root_of(?Start));
  ]
  rightside = [ choose_part(?Start) ]
]

Synt<=>Synt choose_any : choice
[
  leftside = [ ?Start { frame = ?_any  role != announcement } ]
  conditions = [ may_stay_long(root_of(?Start)); ]
  rightside = [ choose_part(?Start) ]
]

/// A condition, an exception or a legal basis must go on covering all that it did.
pattern binds(?Start) = [ ?Start { role = condition|exception|law } ]
  or [ ?Start { frame = understood } ]

stage write_frame

/// The words on each side of a frame's verb are numbered.
const $places = 1|2|3|4

/// A word of a frame, on one side of the cut.
action write(?form, ?side, ?Anchor) = [
  ?Word { form = ?form  lemma = function_words::(lower(?form)).lemma ?? lower(?form)  side = ?side }
  ?Word { upos = function_words::(lower(?form)).upos }
  attach ?Word to root_of(?Anchor) as discourse
  ?Word ~ ?Anchor
]

/// The verb of the frame, which heads the new sentence.
action write_verb(?Start, ?frame) = [
  ?Verb { upos = VERB  VerbForm = Fin  Mood = Ind  Tense = Pres  Person = 3  Number = Sing
    side = part  leads = yes
  }
  ?Verb { lemma = frames::(?frame).verb }
  if main_verb(?Start, ?Main) and not gives_order(?Start) [
    if frames::(?frame).verb = modal [ ?Verb { lemma = ?Main.lemma } ]
    if frames::(?frame).takes = tense and ?Main.Mood = Cnd [
      ?Verb { Mood = Cnd }
      unset ?Verb.Tense
    ] else if frames::(?frame).takes = tense and ?Main.Tense [
      ?Verb { Tense = ?Main.Tense }
    ] else if frames::(?frame).takes = imperfect and ?Main.Tense = Past|Imp [
      ?Verb { Tense = Imp }
    ]
    if frames::(?frame).agrees = main [ ?Verb { Person = ?Main.Person  Number = ?Main.Number } ]
  ]
  if frames::(?frame).agrees = part
    and (names_several(?Start) or ?Start dropped_to-> ?In ~ ?Article { Number = Plur }) [
      ?Verb { Number = Plur }
    ]
  if ?Start defined-> ?Noun and number_of(?Noun, Plur) [ ?Verb { Number = Plur } ]
  if frames::(?frame).verb = haber [ ?Verb { upos = AUX } ]
  // The auxiliary is "ha", and never "hay".
  ?Verb { form = replace(inflect(?Verb), /^hay$/, "ha") ?? inflect(?Verb) }
  attach ?Verb to root_of(?Start) as parataxis
  ?Verb ~ ?Start
]

/// The frame replaces this word of the opener, or the comma after it.
pattern replaced(?Start, ?Word) = [ in_part(?Start, ?Word) ]
  conditions = [
    opener_of(?Start, ?Opener)
        and (readings::(?Start.reading).drops = all
            and (not ?Opener ~~ ?Word or ?Opener ~ ?Word and ?Word.form = ",")
          or readings::(?Start.reading).drops = but_last and ?Word ~~ ?Opener)
      or readings::(?Start.reading).drops = rest and ?Word != ?Start
      or ?Start dropped_to-> ?In and not ?In ~~ ?Word;
  ]

/// The opener is said again after "y" or "o": the second "para" of "para leer y para escribir".
pattern echoes_opener(?Start, ?Word) = [
  in_part(?Start, ?Word)
  ?Before ~ ?Word ~ ?Next
] conditions = [
  ?Before.upos = CCONJ or ?Before.form = también|como;
  readings::(?Start.reading).drops;
  opener_of(?Start, ?Opener) and ?Word.form = lower(?Opener.form)
      and readings::(?Start.reading).drops = all
    or ?Word.form = lower(?Start.form) and ?Word.form = salvo|porque
    or ?Word.form = para and ?Start.role = purpose
    or ?Start dropped_to-> ?In and ?Word.form = ?In.form;
  ?Word.form != de|a or ?Next.VerbForm = Inf;
  ?Word.form != para or ?Next.VerbForm = Inf or ?Next.form = que;
  ?Word.form != que
    or ?Start.role = speech and not ?Start ~~ ?Relative { PronType = Rel } ~~ ?Before;
]

/// The comma before a middle part has more work. It closes an opening phrase, as in "En mayo, según la ley, el plazo acaba",
/// or opens what follows the part: "Pagará la tasa, según la ley, salvo en agosto".
pattern comma_stays(?Comma, ?End) = [ ?Comma ~~ root_of(?Comma) ]
  conditions = [
    not (subject_of(root_of(?Comma), ?Subject) and ?Subject ~~ ?Comma)
      or not (?End ~ ?Next and verb_follows(?Next));
  ] or [ ?End ~ ?Next ]
  conditions = [
    root_of(?Comma) ~~ ?Comma;
    not ?Verb { upos = VERB } ~ ?Comma;
    ?Next.PronType = Rel
 or not (begins(?Phrase, ?Next) and label(?Phrase) = obj|ccomp|xcomp|nsubj);
  ]

/// The comma after a long subject goes when the subject is short.
pattern parts_subject(?Start, ?Comma) = [
  ?Verb nsubj:_-> ?Subject _*-> ?Start
  ?Comma { form = "," }
] conditions = [
  ?Comma ~ ?Verb or ?Verb aux:_|cop|expl:_|advmod-> ?Next and ?Comma ~ ?Next ~~ ?Verb;
]

/// "Los locales" becomes "ciertos locales", and the part "los locales que…". A noun that has just been said is left out.
action name_again(?Start, ?Noun, ?gender, ?number) = [
  if indefinite(?Noun) [
    if ?number = Sing [
      write(some::(?gender).Sing, part, ?Start)
    ] else if ?Start.frame = which_ones [
      write(articles::(?gender).Plur, part, ?Start)
    ]
  ] else [
    if ?number = Sing and ?Noun.lemma in mass_nouns [
      say_some(?Noun, some::(?gender).Mass)
    ] else [
      say_some(?Noun, some::(?gender).(?number))
    ]
    write(articles::(?gender).(?number), part, ?Start)
  ]
  if indefinite(?Noun) or not (?Noun ~ ?Start { form = que  place = bare } and resolves(?Start)) [
    ?Again { form = ?Noun.form  lemma = ?Noun.lemma  upos = NOUN  side = part }
    attach ?Again to root_of(?Start) as discourse
    ?Again ~ ?Start
    if pair_of_nouns(?Noun, ?Second) and ?Noun ~ ?And [
      copy_into_part(?And, ?Start)
      copy_into_part(?Second, ?Start)
    ]
  ]
]

action copy_into_part(?Word, ?Start) = [
  clone word ?Word as ?Copy
  ?Copy { side = part }
  attach ?Copy to root_of(?Start) as discourse
  ?Copy ~ ?Start
]

action say_some(?Noun, ?form) = [
  if ?Noun det-> ?Determiner [
    ?Determiner { form = cased_like(?form, ?Determiner.form)  lemma = uno  Definite = Ind }
  ] else [
    ?Some { form = ?form  lemma = uno  upos = DET  Definite = Ind }
    attach ?Some to ?Noun as det
    ?Some ~ ?Noun
  ]
]

/// Puts each word on its side of the cut, and writes the frame before the part.
Synt<=>Synt write_frame : frames
[
  leftside = [ ?Start { leaving = yes  frame = ?frame } ]
  rightside = [
    each [ leftside = [ in_part(?Start, ?Word) ]  rightside = [ ?Word { side = part } ] ]
    each [ leftside = [ replaced(?Start, ?Word) ]  rightside = [ ?Word { side = neither } ] ]
    each [
      leftside = [ echoes_opener(?Start, ?Word) ]
      rightside = [
        if ?Start.reading = supposition|reason [
          ?Word { form = que  lemma = que }
        ] else [
          ?Word { side = neither }
        ]
      ]
    ]
    if ?Start end-> ?End [
      if ?Start.place = closing|bare [
        ?End { side = part }
        if ?End.form = ";" [ ?End { final = yes } ]
      ] else if ?Start.place != inside or parts_subject(?Start, ?End) [
        ?End { side = neither }
      ]
    ]
    if ?Mark ~ ?Start and ?Start.place = closing|middle|brackets [
      if ?Start.place != middle or not (?Start end-> ?End and comma_stays(?Mark, ?End)) [
        ?Mark { side = neither }
      ]
    ]
    if ?Start = first(root_of(?Start)) and ?Start.reading != claim [ ?Start { initial = yes } ]
    each [
      leftside = [
        ?nth <- $places
        ?form <- frames::(readings::(?Start.reading).announces).before.(?nth)
      ]
      rightside = [
        if ?Start.place = closing|bare [
          write(?form, rest, ?Start)
        ] else [
          write(?form, rest, last(root_of(?Start)))
        ]
      ]
    ]
    each [
      leftside = [
        ?nth <- $places
        ?form <- frames::(?frame).before.(?nth)
      ]
      rightside = [ write(?form, part, ?Start) ]
    ]
    each [ leftside = [ term_word(?Start, ?Word) ]  rightside = [ copy_into_part(?Word, ?Start) ] ]
    if frames::(?frame).verb [
      write_verb(?Start, ?frame)
    ] else if head_of_part(?Start, ?Head) [
      ?Head { leads = yes }
    ] else [
      refuse
    ]
    each [
      leftside = [
        ?nth <- $places
        ?form <- frames::(?frame).after.(?nth)
      ]
      rightside = [ write(?form, part, ?Start) ]
    ]
    if ?Start defined-> ?Noun and gender_of(?Noun, ?gender) and number_of(?Noun, ?number) [
      name_again(?Start, ?Noun, ?gender, ?number)
    ] else if ?Start defined-> ?Noun [
      refuse
    ]
    if ?Start announcer-> ?Noun [ write(siguiente, rest, ?Noun) ]
    if readings::(?Start.reading).resumes [ keep_first(?Start) ]
    if not in_full_sentence(?Start) [ doubt sentence_part ]
  ]
]

/// A word of the term that a bracket explains.
pattern term_word(?Start, ?Word) = [ ?Word ~~ ?Open ~ ?Start ]
  conditions = [ ?Start term-> ?Term and not ?Word ~~ ?Term; ]

/// A word that stays in the part, and depends on none that does. A clause goes before a phrase.
pattern head_of_part(?Start, ?Head) = [ top_of_part(?Start, ?Head) ]
  conditions = [
    finite(?Head, ?Verb) or not (top_of_part(?Start, ?Other) and finite(?Other, ?Verb));
  ]

pattern top_of_part(?Start, ?Word) = [ in_part(?Start, ?Word) ]
  conditions = [
    ?Word.upos != PUNCT;
    not replaced(?Start, ?Word);
    ?Head _-> ?Word and (not in_part(?Start, ?Head) or replaced(?Start, ?Head));
  ]

/// The part comes first, with any link before it. "Puede que" takes the subjunctive, and the rest gets "En ese caso,".
action keep_first(?Start) = [
  if ?Start.place = closing|bare [
    resume_at(?Start, first(root_of(?Start)))
    if first(root_of(?Start)).upos != PROPN [ first(root_of(?Start)) { initial = yes } ]
  ] else if ?Start end-> ?End [
    each [ leftside = [ ?Link ~~ ?Start ]  rightside = [ ?Link { side = part } ] ]
    resume_at(?Start, ?End)
    if ?End ~ ?Then { form = entonces } [ ?Then { side = neither } ]
  ]
  each [
    leftside = [
      in_part(?Start, ?Verb)
      ?Verb { VerbForm = Fin  Mood = Ind }
    ]
    conditions = [ ?Start.frame = it_may_be and ?Start.form = si|Si; ]
    rightside = [ ?Verb { Mood = Sub  form = inflect(?Verb) } ]
  ]
]

/// The rest opens before ?Anchor with the frame that `resumes` names.
action resume_at(?Start, ?Anchor) = [
  each [
    leftside = [
      ?nth <- $places
      ?form <- frames::(readings::(?Start.reading).resumes).before.(?nth)
    ]
    rightside = [ write(?form, rest, ?Anchor) ]
  ]
]

stage cut_part

/// The new sentence names what it is about, and points to nothing: "Ver sección 4.", "Aquí, disnea quiere decir…".
pattern stands_alone(?Start) = [ ?Start { reading = reference } ]
  or [ ?Start term|defined-> ?Term ]

/// The words on the part's side become a sentence under the word that `leads` them, whatever the parser tied them to.
Synt<=>Synt cut_part : frames
[
  leftside = [
    ?Lead { leads = yes }
    ?Root = root_of(?Lead)
  ]
  rightside = [
    detach ?Lead
    ?Lead { mended = yes }
    unset ?Lead.confidence
    each [
      leftside = [ ?Root _+-> ?Word { side = part } ]
      conditions = [ not (?Head { side = part } _-> ?Word); ]
      rightside = [ attach ?Word to ?Lead as label(?Word) ]
    ]
    each [
      leftside = [ ?Root _+-> ?Word { side != part|neither } ]
      conditions = [ ?Head { side = part|neither } _-> ?Word; ]
      rightside = [ attach ?Word to ?Root as label(?Word) ]
    ]
    each [ leftside = [ ?Root _+-> ?Word { side = neither } ]  rightside = [ delete word ?Word ] ]
    if ?Root _+-> ?Start { leaving = yes } [
      ?Lead { left_as = ?Start.role }
      if ?Start.reading = title [ ?Lead { left_as = title } ]
      if ?Start.doubted and not ?Start term-> ?Term [ ?Root { trimmed = yes } ]
      if ?Start.reading = report|claim or ?Start.role = announcement [
        ?Lead { framed = ?Start.role }
      ] else if not stands_alone(?Start) [
        ?Root { framed = ?Start.role }
      ]
      // A sentence that ends in a colon needs no full stop, which `mended` would bring.
      if ?Start.reading != report and ?Start.role != announcement and last(?Root).form != ":" [
        ?Root { mended = yes }
      ]
      if readings::(?Start.reading).resumes [ move ?Lead before ?Root ]
      if binds(?Start) [
        ?Root { bound = yes }
        ?Lead { bound = yes }
      ]
      if ?Start.role = definition|adjunct|purpose|aside|example|announcement [ ?Lead { bound = yes } ]
      // Explanations follow one another in the order of their brackets.
      if ?Start term-> ?Term and ?Earlier = next_tree(?Root) and ?Earlier.left_as = aside [
        move ?Lead after ?Earlier
      ]
      if ?Start.role = exception or ?Start.reading = title [ keep ?Lead together as limit ]
    ]
  ]
]

stage place_titles

/// A title comes last, so as to stand before nothing that points back: "Lo hará…", "Son los que…".
Synt<=>Synt title_last : frames
[
  leftside = [
    ?Title { left_as = title }
    ?Final = rightmost(?Later { left_as != title } and ?Title << ?Later and root(?Later))
  ]
  rightside = [
    only one title per ?Final
    move ?Title after ?Final
  ]
]
