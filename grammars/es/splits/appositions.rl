// A name beside its description. The new sentence says that the one is the other.

import "tenses.rl"

/// The sentence gives a year, so that "era" does not suggest that someone has just lost a post.
pattern in_history(?Verb) = [ ?Verb _+-> ?Year { form = $year } ]

/// "uno de los mejores".
pattern one_of(?Title) = [ ?Title { form = uno|una } ~ ?Of { form = de } ]

/// A noun that says who someone is. In the present, so does one with "un", or with a complement and no determiner,
/// or with "el" if it is not in a list.
pattern title(?Title, ?tense) = [ ?Title { lemma in people } ]
  or [ ?Title { lemma in titles } ]
  or [ one_of(?Title) ]
  or [ ?Title { lemma in lasting_titles } ]
  or [ ?Title det-> ?Article { lemma = uno|un } ]
  conditions = [
    ?tense = Pres;
    not ?Title acl|acl:relcl-> ?Clause;
  ] or [ ?Title { nmod-> ?Complement } ]
  conditions = [
    ?tense = Pres;
    first(?Title) ~ ?Title;
    sure(?Title, $certain);
    ?Verb nsubj-> ?Name appos-> ?Title;
  ] or [ ?Title det-> ?Article { Definite = Def } ]
  conditions = [
    ?tense = Pres;
    sure(?Title, $certain);
    not ?Title appos|conj-> ?Next;
    ?Name { upos = PROPN  appos-> ?Title }
      and not (?Name appos-> ?Other { upos = NOUN } and ?Other != ?Title);
  ]

/// The sentence tells of someone's death, so "es" would be false.
pattern dies(?Name) = [
  ?Death { lemma = morir|fallecer|muerte|fallecimiento|asesinato  _+-> ?Name }
]

/// The phrase after the comma does not say what the name is.
pattern no_description(?Title, ?Name, ?Start) =
// "Gil, señor presidente,"
  [ ?Title { lemma in addresses } ]
// "la respuesta de Sanidad, una respuesta rápida,"
  or [ ?Earlier { lemma = ?Title.lemma } ~~ ?Name ]
// "los Gil, cada uno en su casa,"
  or [ ?Start { lemma in quantifiers } ]
// "Gil, como jefe,", "Gil, hoy ministro,"
  or [ ?Title case|advmod-> ?Other ]
// "es, junto a Gil, el mejor"
  or [ ?Name { cop-> ?Is  case-> ?Preposition } ]
// A nickname in quotation marks.
  or [ ?Start { opens = quote|bracket|dash } ]
// "Gil, jefe del club y dijo": the parser has joined a clause to it.
  or [ ?Title conj-> ?Clause ]
  conditions = [ finite(?Clause, ?Verb); ]

/// In a list, the phrase after the comma may be the next item: "Ana, el jefe del club, y Luis".
pattern in_list(?Name) = [ ?Name conj-> ?Next ]
  or [ ?Earlier conj-> ?Name ]

/// "Es" holds of someone alive, in a sentence about today. "Era" holds of a relative, or of the subject in a dated story.
/// A title with dates of its own would need "fue".
pattern tense_is_known(?Title, ?Name, ?Start, ?tense) = [ ?Title ]
  conditions = [
    ?tense = Pres;
    not dies(?Name);
    not in_history(?Title);
  ] or [ ?Title ]
  conditions = [
    ?tense = Imp;
    ?Title.lemma in lasting_titles or ?Verb nsubj-> ?Name and in_history(?Verb);
    not ?Title _+-> ?During { lemma = durante|desde|entre|hasta };
    not in_history(?Title);
    not ?Start.Poss;
  ]

/// A phrase between commas that says what the noun before it is.
pattern describing_apposition(?Name, ?Title, ?Start, ?End) = [
  ?Name appos-> ?Title
  set_off(?Title, ?Start, ?End)
] conditions = [
  ?Title.upos = NOUN or one_of(?Title);
  words(?Title) >= 4;
  number_of(?Title, ?number) and number_of(?Name, ?number);
  not no_description(?Title, ?Name, ?Start);
  not in_list(?Name);
]

/// It is surely a title of that name, or "un…" after a definite noun that opens the sentence.
pattern clear_title(?Name, ?Title, ?Start, ?tense) = [ title(?Title, ?tense) ]
  conditions = [
    sure(?Title, $safe);
    ?Name.upos = PROPN or first(?Name).form = El|La|Los|Las and ?Start.lemma = uno|un;
  ]

/// The noun says who someone is or opens with "un", and is no item of a list. It is then worth suggesting.
pattern likely_title(?Name, ?Title, ?Start, ?End) = [ worth_suggesting(?Title) ]
  conditions = [
    ?Name.upos = PROPN
        and (title(?Title, Pres)
          or ?Start = ?Title and (person(?Title) or ?Title.lemma in bodies or ?Title acl-> ?Clause))
      or ?Start.lemma = uno|un and label(?Name) = nsubj and ?Name det-> ?The { Definite = Def };
    sure(?Title, $likely);
    not ?Title appos-> ?Next;
    not ?End ~ ?And { upos = CCONJ };
    not ?Title conj-> ?Other det-> ?Own;
    not time_word(?Title) and not time_word(?Name);
  ]

/// "Ana Gil, directora del museo, abre el acto" becomes "Ana Gil es directora del museo. Ana Gil abre el acto."
/// After "abrió" she may have left the post, so the split is suggested, in a sentence of any length.
Synt<=>Synt title_after_name : appositions kind apposition
[
  leftside = [
    describing_apposition(?Name, ?Title, ?Start, ?End)
    state_tense(?Name, ?tense)
  ]
  conditions = [
    clear_title(?Name, ?Title, ?Start, ?tense) or likely_title(?Name, ?Title, ?Start, ?End);
  ]
  rightside = [
    mark_part(?Title, apposition, ?Start, ?End)
    only one subject per ?Title
    borrow_subject(?Title, ?Name)
    ?Title { tense = lasting_titles::(?Title.lemma).tense ?? ?tense }
    if not tense_is_known(?Title, ?Name, ?Start, ?tense) [
      doubt unknown_tense
      if dies(?Name) [
        ?Title { tense = Imp }
      ] else if not in_history(root_of(?Title)) and not main_tense(?Title, Imp) [
        ?Title { tense = Pres }
      ]
    ]
    if not clear_title(?Name, ?Title, ?Start, ?tense) [ doubt antecedent ]
  ]
]

/// "Subirá el precio del agua, una medida muy criticada" becomes "Subirá el precio del agua. Es una medida muy criticada."
/// The phrase may describe any noun before it, or the whole sentence. With its subject unsaid, it still may.
Synt<=>Synt closing_description : appositions priority -1 kind apposition
[
  leftside = [
    ?Comma { form = "," } ~ ?Start { form = un|una|uno }
    set_off(?Title, ?Start, ?End)
    ?End { form = "." }
    ?Head appos-> ?Title
    state_tense(?Title, ?tense)
  ]
  conditions = [
    in_long_sentence(?Title);
    sure(?Title, $plausible);
    words(?Title) >= 6;
    root_of(?Title) ~~ ?Title;
    not finite(?Title, ?Verb);
    not in_list(?Title) and not ?Head conj-> ?Next;
    not ?Title ~ ?Pronoun { PronType = Rel };
    not ?Title case-> ?Preposition;
    not person(?Title);
    not ?Semicolon { form = ";" } ~~ ?Start;
    not (describing_apposition(?Head, ?Title, ?Start, ?End)
      and clear_title(?Head, ?Title, ?Start, ?tense));
  ]
  rightside = [
    mark_part(?Title, apposition, ?Start, ?End)
    only one subject per ?Title
    ?Title { tense = ?tense }
    doubt unsaid_subject
  ]
]

/// A long post that one person holds, and then that person's plain name between commas.
pattern post_and_name(?Title, ?Article, ?Name, ?Start, ?End) = [
  ?Title { lemma in people  Number != Plur
    det-> ?Article { Definite = Def }
    appos-> ?Name { upos = PROPN }
  }
  set_off(?Name, ?Start, ?End)
] conditions = [
  sure(?Name, $safe);
  not ?Title.lemma in shared_posts;
  closed_by(?Title, ?End);
  words(?Article .. ?Start) >= 5;
  not ?Name _+-> ?Mark { upos = PUNCT  form != "," };
  not ?Article ~~ ?Comma { form = "," } ~~ ?Word ~~ ?Start;
  not ?Title _+-> ?Former { lemma = entonces|ex|antiguo|anterior };
]

/// "La directora del museo, Ana Gil, abrió el acto" becomes "Ana Gil es la directora del museo. Ana Gil abrió el acto."
Synt<=>Synt name_after_title : appositions kind apposition
[
  leftside = [
    post_and_name(?Title, ?Article, ?Name, ?Start, ?End)
    ?Root nsubj-> ?Title
    state_tense(?Title, ?tense)
  ]
  conditions = [
    ?Article = first(?Root);
    ?tense = Pres or in_history(?Root) or in_long_sentence(?Root);
  ]
  rightside = [
    mark_part(?Title, apposition, ?Article, ?End)
    ?Title { tense = ?tense  inverted = yes  about-> ?Name }
    if ?tense != Pres and not in_history(?Root) [
      doubt unknown_tense
      ?Title { tense = Pres }
    ]
  ]
]

/// The sentence is about today, and nothing before the title turns it to the past.
pattern holds_post_today(?Title, ?Root) = [ current(?Root) ]
  conditions = [
    not dies(?Title);
    not ?Root ~~ ?Then { VerbForm = Fin  Tense = Past|Imp } ~~ ?Title;
    not ?Year { form = /^1[0-9]{3}$/ } ~~ ?Title;
  ]

/// The name may be that of an earlier person: "El juez que investiga al fiscal, Luis Gil,".
pattern inside_other_post(?Title) = [
  ?Earlier { upos = NOUN  Number != Plur  _+-> ?Title }
  ?Earlier ~~ ?Title
] conditions = [
  person(?Earlier);
  not ?Earlier ~~ ?Comma { form = "," } ~~ ?Title;
]

/// "Habla con la ministra de Sanidad, Ana Gil" becomes "Habla con Ana Gil. Ana Gil es la ministra de Sanidad."
Synt<=>Synt name_after_later_title : appositions kind apposition
[
  leftside = [
    post_and_name(?Title, ?Article, ?Name, ?Start, ?End)
    ?Root = root_of(?Title)
  ]
  conditions = [
    ?Article != first(?Root);
    holds_post_today(?Title, ?Root) or in_long_sentence(?Root) and not dies(?Title);
    not inside_other_post(?Title);
    label(?Title) = nsubj|obj|obl|obl:arg|obl:agent|iobj|nmod;
    not ?Title conj|cop|mark-> ?Other;
  ]
  rightside = [
    mark_part(?Title, apposition, ?Article, ?End)
    ?Title { tense = Pres  inverted = yes  about-> ?Name }
    if not holds_post_today(?Title, ?Root) [ doubt unknown_tense ]
  ]
]
