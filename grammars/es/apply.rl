// Makes the chosen split, and gives the new sentence a finite verb.
grammar apply : copy

import "../common/apply.rl"
import "splits/nouns.rl"

/// "situada en la costa" becomes "está situada en la costa", and "fundada en 1990" "fue fundada en 1990".
/// If the passive names its agent, voice.rl makes it active in the next pass.
Synt<=>Synt add_auxiliary : verbs
[
  leftside = [
    ?Part { chosen = $cut  voice = ser|estar }
    starts(?Part, ?Start)
  ]
  rightside = [
    ?Be { lemma = ?Part.voice  upos = AUX  VerbForm = Fin  Mood = Ind  Person = 3
      Number = ?Part.Number  Tense = ?Part.tense
    }
    ?Be { form = inflect(?Be) }
    attach ?Be to ?Part as cop
    ?Be ~ ?Start
    if ?Part.verb and ?Part.voice = ser [ ?Part { lemma = ?Part.verb  upos = VERB } ]
  ]
]

/// "nacido en Lugo" becomes "nació en Lugo", and "celebrado hoy" "se celebra hoy".
Synt<=>Synt conjugate_participle : verbs
[
  leftside = [ ?Part { chosen = $cut  voice = intransitive|se } ]
  rightside = [
    ?Part { lemma = ?Part.verb  upos = VERB  VerbForm = Fin  Mood = Ind  Person = 3
      Tense = ?Part.tense
    }
    unset ?Part.Gender
    ?Part { form = inflect(?Part) }
    if ?Part.voice = se [
      ?Se { form = se  lemma = él  upos = PRON  PronType = Prs }
      attach ?Se to ?Part as expl:pass
      ?Se ~ ?Part
    ]
  ]
]

/// The gerund that opens a part, or one that is joined to it.
pattern gerund_in(?Part, ?Gerund) = [ starts(?Part, ?Gerund) ]
  or [ ?Part conj-> ?Gerund { VerbForm = Ger } ]

/// A gerund takes the tense of the main verb, and its pronouns go before it.
Synt<=>Synt conjugate_gerund : verbs
[
  leftside = [
    ?Part { chosen = last  split = gerund }
    gerund_in(?Part, ?Gerund)
  ]
  rightside = [
    ?Gerund { VerbForm = Fin  Mood = Ind  Person = 3  Number = ?Part.number  Tense = ?Part.tense }
    ?Gerund { form = inflect(?Gerund) }
    each [
      leftside = [ ?Gerund ~~ ?Pronoun ]
      conditions = [ token(?Pronoun) = token(?Gerund); ]
      rightside = [ move ?Pronoun before word ?Gerund ]
    ]
  ]
]

/// A bare noun for a thing takes "un" after "es": "es una entidad pública". A post does not: "es directora".
pattern needs_article(?Title, ?Start) = [ ?Title { upos = NOUN  Number = Sing } ]
  conditions = [
    ?Title = ?Start;
    not person(?Title);
    not ?Title.lemma in titles;
    not ?Title.lemma in lasting_titles;
    ?Title.lemma in bodies or ?Title acl|acl:relcl-> ?Clause;
  ]

/// "directora del museo" becomes "es directora del museo".
Synt<=>Synt add_copula : verbs
[
  leftside = [
    ?Part { chosen = $cut  split = apposition }
    starts(?Part, ?Start)
    number_of(?Part, ?number)
  ]
  rightside = [
    ?Be { lemma = ser  upos = AUX  VerbForm = Fin  Mood = Ind  Person = 3  Number = ?number
      Tense = ?Part.tense
    }
    ?Be { form = inflect(?Be) }
    attach ?Be to ?Part as cop
    ?Be ~ ?Start
    if needs_article(?Part, ?Start) and gender_of(?Part, ?gender) [
      ?Article { form = some::(?gender).Sing  lemma = uno  upos = DET }
      attach ?Article to ?Part as det
      ?Article ~ ?Start
    ]
  ]
]

/// The name after a title becomes its subject, and leaves a gap in the main clause.
Synt<=>Synt name_the_title : gaps
[
  leftside = [
    ?Root nsubj-> ?Title { chosen = first  split = apposition  inverted = yes  about-> ?Name }
  ]
  rightside = [
    attach ?Name to ?Title as nsubj
    ?Gap { form = "_" }
    attach ?Gap to ?Root as nsubj
    move ?Gap before ?Root
    ?Title { gap-> ?Gap }
    shift punct from ?Name to ?Title
  ]
]

/// So does the name after a title further on.
/// The gap keeps the title's preposition, and the comma that closed an opening phrase.
Synt<=>Synt name_the_later_title : gaps
[
  leftside = [ ?Head ?role-> ?Title { chosen = last|middle  inverted = yes  about-> ?Name } ]
  rightside = [
    attach ?Name to ?Title as nsubj
    ?Gap { form = "_" }
    attach ?Gap to ?Head as ?role
    ?Title ~ ?Gap
    ?Title { gap-> ?Gap }
    shift case from ?Title to ?Gap
    each [
      leftside = [ ?Title end-> ?End { form = "," } ]
      conditions = [
        ?End ~~ root_of(?Title);
        not (subject_of(?Verb, ?Subject) and closed_by(?Subject, ?End));
      ]
      rightside = [
        ?Pause { form = ","  lemma = ","  upos = PUNCT }
        attach ?Pause to ?Head as punct
        ?End ~ ?Pause
      ]
    ]
    shift punct from ?Name to ?Title
  ]
]

/// "cuyo dueño" becomes "el dueño de", with a gap for the owner.
Synt<=>Synt name_the_owner : gaps
[
  leftside = [ ?Part { chosen = $cut  start-> ?Whose  owned-> ?Owned } ]
  rightside = [
    ?Whose { form = possessives::(?Whose.form).article  lemma = el  upos = DET  PronType = Art
      Definite = Def
    }
    unset ?Whose.Poss
    attach ?Whose to ?Owned as det
    ?Gap { form = "_" }
    ?Of { form = de  lemma = de  upos = ADP }
    attach ?Gap to ?Owned as nmod
    attach ?Of to ?Gap as case
    move ?Gap after ?Owned
    ?Of ~ ?Gap
    ?Part { gap-> ?Gap }
  ]
]

/// A word of the verb's group before its head: the "les ha" of "les ha dicho", the "es muy" of "es muy rico en".
pattern leads_verb(?Head, ?Word) = [
  ?Head !punct|nsubj|obl|discourse-> ?Word
  ?Word ~~ ?Head
] conditions = [
  ?Word.upos = AUX|PRON or finite(?Head, ?Verb) and ?Verb ~~ ?Word and ?Word.lemma != también;
]

/// The stem is said again before the second object, with "también" and with a gap for its subject.
Synt<=>Synt repeat_verb : verbs
[
  leftside = [
    ?Part { chosen = last  split = objects }
    starts(?Part, ?Start)
    ?First conj-> ?Part
    ?Root = root_of(?First)
  ]
  rightside = [
    clone word ?Root as ?Verb
    part_from(?Root, ?Part, ?Verb)
    attach ?Part to ?Verb as label(?First)
    each [
      leftside = [ ?Part model-> ?Model ]
      rightside = [
        ?Gap { form = "_" }
        attach ?Gap to ?Verb as nsubj
        ?Gap ~ ?Start
        ?Part gap-> ?Gap
      ]
    ]
    ?Also { form = ?Part.adds  lemma = ?Part.adds  upos = ADV }
    attach ?Also to ?Verb as advmod
    ?Also ~ ?Start
    each [
      leftside = [ leads_verb(?Root, ?Helper) ]
      rightside = [
        clone ?Helper as ?Again
        attach ?Again to ?Verb as label(?Helper)
        ?Again ~ ?Start
      ]
    ]
    ?Verb ~ ?Start
    each [
      leftside = [ ?Root _-> ?Complement ]
      conditions = [ ?Part carries-> ?Complement or ?Complement _+-> ?First; ]
      rightside = [
        clone ?Complement as ?Again without ?First
        attach ?Again to ?Verb as label(?Complement)
        if ?Complement _+-> ?First [ attach ?Part to ?Again as label(?First) ]
        ?Again ~ ?Start
      ]
    ]
    each [
      leftside = [ ?First mark|case-> ?Link ]
      conditions = [
        begins(?First, ?Link) or ?Link.lemma = que;
        not (?Part _-> ?Own { form = ?Link.form } and words(?Start .. ?Own) <= 3);
        not ?Start ~ ?Own { form = ?Link.form };
      ]
      rightside = [
        clone word ?Link as ?Again
        attach ?Again to ?Part as label(?Link)
        ?Again ~ ?Start
      ]
    ]
    each [
      leftside = [
        ?Part carries-> ?Subject
        ?First _-> ?Subject
      ]
      rightside = [
        clone ?Subject as ?Again
        attach ?Again to ?Part as nsubj
        ?Again ~ ?Start
      ]
    ]
  ]
]

/// The modal verb is said again before its second infinitive, with its "se", and the copula before its second predicate.
Synt<=>Synt repeat_modal : verbs
[
  leftside = [
    ?Part { chosen = last  split = verbs  adds = ?adverb  opener-> ?Opener }
    resumes(?Part, ?Opener, ?Next)
  ]
  rightside = [
    ?Also { form = ?adverb  lemma = ?adverb  upos = ADV }
    attach ?Also to ?Part as advmod
    ?Also ~ ?Next
    each [
      leftside = [ ?Part carries-> ?Word ]
      rightside = [
        clone word ?Word as ?Again
        attach ?Again to ?Part as label(?Word)
        ?Again ~ ?Next
      ]
    ]
  ]
]

/// "cuya área de trabajo" becomes "su área de trabajo".
Synt<=>Synt name_the_owner_briefly : gaps
[
  leftside = [ ?Part { chosen = $cut  split = relative  start-> ?Whose { form in possessives } } ]
  conditions = [
    not ?Part owned-> ?Owned;
    not ?Part opener-> ?Opener;
  ]
  rightside = [
    ?Whose { form = possessives::(?Whose.form).possessive  lemma = su  upos = DET  PronType = Prs }
  ]
]
