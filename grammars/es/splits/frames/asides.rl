// Examples, explanations and what stands in brackets.

import "doubts.rl"

/// The noun, with any adjectives, that stands right before a bracket.
pattern glossed(?Term, ?Open) = [ ?Term { upos = NOUN } ~~ ?Open ]
  conditions = [
    not ?Term ~~ ?Other { upos != ADJ } ~~ ?Open;
    not (?Noun { upos = NOUN } ~ ?Of { form = de } ~ ?Term);
  ] or [ ?Term { upos = NOUN } ~ ?Of { form = de } ~ ?Noun { upos = NOUN } ~~ ?Open ]
  conditions = [ not ?Noun ~~ ?Other { upos != ADJ } ~~ ?Open; ]

/// "Como" names a role or a likeness: "Vino ayer, como presidente", "tanto el pan, como la leche".
pattern role_or_likeness(?Start) = [ ?Start { reading = like } ]
  conditions = [
    ?Word { form = tanto|tan|así|tal } ~~ ?Start
      or first_noun(?Start, ?Noun) and not ?Noun det-> ?Article and not names_several(?Start)
        and not ?Noun conj-> ?Other
      or ?Start ~ ?One { form = un|una } and not several_examples(?Start)
      or first_noun(?Start, ?Noun) and ?Same ~~ ?Start and ?Same.lemma = ?Noun.lemma
        and not ?Noun conj-> ?Other
      or not ?Class { upos = NOUN  Number = Plur } ~~ ?Start;
  ]

/// The examples follow a plural noun, which they can be examples of.
pattern follows_class(?Start, ?Class) = [
  ?Mark { upos = PUNCT } ~ ?Start
  glossed(?Class, ?Mark)
] conditions = [ ?Class.Number = Plur or ?Class.lemma in mass_nouns or ?Start.reading != like; ]
  or [ glossed(?Class, ?Start) ]
  conditions = [ ?Class.Number = Plur; ]

/// There are several examples.
pattern several_examples(?Start) = [ names_several(?Start) ]
  or [ first_noun(?Start, ?Noun) ]
  conditions = [
    ?Noun conj-> ?Other
      or ?Noun ~ ?Next { form = ","|y|o }
      or in_part(?Start, ?Comma) and ?Comma.form = "," and ?Noun ~~ ?Comma;
  ] or [ opener_of(?Start, ?Opener) ]
  conditions = [ ?Opener ~ ?Article { upos = DET|PRON  Number = Plur }; ]

/// After the examples, a list of conditions goes on: "quienes toman pastillas, como aspirina, o que fuman".
pattern runs_into_clause(?Start) = [ in_part(?Start, ?And) ]
  conditions = [ ?And.form = y|o|"y/o" and ?And ~ ?Next { form = que|si|ante|cuando|en }; ]

/// "Evite los lácteos, como el queso y la nata" becomes "Evite los lácteos. Algunos ejemplos son el queso y la nata."
/// Under a condition or a denial, the examples may be what narrows the class.
Synt<=>Synt examples_out : kinds kind example
[
  leftside = [ ?Start { role = example } ]
  conditions = [
    can_follow(?Start);
    not role_or_likeness(?Start);
    not runs_into_clause(?Start);
    ?Start.place != bare
      or ?Start.reading != like
      or several_examples(?Start) and follows_class(?Start, ?Class);
    ends_sentence(?Start) or follows_class(?Start, ?Class);
    ?Start.reading = example_case or not has_free_verb(?Start);
  ]
  rightside = [
    if readings::(?Start.reading).frame = examples [
      if not ends_sentence(?Start) and follows_class(?Start, ?Class) [
        ?Start { term-> ?Class }
        if several_examples(?Start) [
          ?Start { frame = examples_of }
        ] else [
          ?Start { frame = one_example_of }
        ]
      ] else if bare_noun(?Start) [
        ?Start { frame = for_example }
      ] else if several_examples(?Start) [
        ?Start { frame = examples }
      ] else [
        ?Start { frame = one_example }
      ]
    ] else if ?Start.reading = inclusion and first_noun(?Start, ?Noun) and ?Noun.lemma in people [
      ?Start { frame = includes_people }
    ] else [
      ?Start { frame = readings::(?Start.reading).frame }
    ]
    if not safely_placed(?Start) or unclear_end(?Start) or not follows_class(?Start, ?Class)
      or root_of(?Start).framed or ?Start.reading = example_case or under_denial(?Start) [
        suggest(?Start, example)
      ]
  ]
]

/// "Puede dar sueño (ver sección 4)" becomes "Puede dar sueño. Ver sección 4." So does "es decir".
Synt<=>Synt aside_out : kinds kind aside
[
  leftside = [ ?Start { role = aside } ]
  conditions = [
    can_follow(?Start);
    ?Start.reading != reference or ?Start.place = brackets;
  ]
  rightside = [
    ?Start { frame = none }
    if not safely_placed(?Start)
      or ?Start.reading = restatement
        and (not has_free_verb(?Start) or under_condition(?Start) or unclear_reach(?Start)) [
          suggest(?Start, aside)
        ]
  ]
]
