// A name beside its description. The new sentence says that the one is the other.

import "tenses.rl"

/// The sentence gives a year, so that "era" does not suggest that someone has just lost a post.
pattern in_history(?Verb) = [ ?Verb _+-> ?Year { form = /^(1[0-9]|20)[0-9][0-9]$/ } ]

/// A noun that says who someone is. In the present, so does one with "un", or with a complement and no determiner,
/// or with "el" if it is not in a list.
pattern title(?Title, ?tense) = [ ?Title { lemma in people } ]
  or [ ?Title { lemma in titles } ]
  or [ ?Title { lemma in lasting_titles } ]
  or [ ?Title det-> ?Article { lemma = uno|un } ]
  conditions = [
    ?tense = Pres;
    not ?Title acl|acl:relcl-> ?Clause;
  ] or [ ?Title { nmod-> ?Complement } ]
  conditions = [
    ?tense = Pres;
    first(?Title) ~ ?Title;
    sure(?Title, 85);
    ?Verb nsubj-> ?Name appos-> ?Title;
  ] or [ ?Title det-> ?Article { Definite = Def } ]
  conditions = [
    ?tense = Pres;
    sure(?Title, 85);
    not ?Title appos|conj-> ?Next;
    ?Name { upos = PROPN  appos-> ?Title }
      and not (?Name appos-> ?Other { upos = NOUN } and ?Other != ?Title);
  ]

/// The sentence tells of someone's death, so "es" would be false.
pattern dies(?Name) = [
  ?Death { lemma = morir|fallecer|muerte|fallecimiento|asesinato  _+-> ?Name }
]

/// "Ana Gil, directora del museo, abrió el acto" becomes "Ana Gil es directora del museo. Ana Gil abrió el acto."
Synt<=>Synt title_after_name : appositions kind apposition
[
  leftside = [
    ?Name appos-> ?Title { upos = NOUN }
    set_off(?Title, ?Start, ?End)
    state_tense(?Name, ?tense)
  ]
  conditions = [
    sure(?Title, 70);
    words(?Title) >= 4;
    title(?Title, ?tense);
    ?Name.upos = PROPN or first(?Name).form = El|La|Los|Las and ?Start.lemma = uno|un;
    not ?Title.lemma in addresses;
    // A noun that has come before is taken up again: "la respuesta de Sanidad, una respuesta rápida".
    not ?Earlier { lemma = ?Title.lemma } << ?Name;
    not ?Start.lemma in quantifiers;
    not ?Title case|advmod-> ?Other;
    label(?Name) != conj;
    // In "es, junto a Gil, el mejor", the parser has taken the predicate for a title.
    not ?Name { cop-> ?Is  case-> ?Preposition };
    ?tense = Pres
      or (?Title.lemma in lasting_titles or ?Verb nsubj-> ?Name and in_history(?Verb))
        and not ?Title _+-> ?During { lemma = durante|desde|entre|hasta };
    not ?Name conj-> ?Next;
    not ?Start.opens;
    not in_history(?Title);
    not ?Start.Poss or ?tense = Pres;
    ?tense = Imp or not dies(?Name);
    not (?Title conj-> ?Clause and finite(?Clause, ?Verb));
    number_of(?Title, ?number) and number_of(?Name, ?number);
  ]
  rightside = [
    mark_part(?Title, apposition, ?Start, ?End)
    borrow_subject(?Title, ?Name)
    ?Title { tense = lasting_titles::(?Title.lemma).tense ?? ?tense }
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
  sure(?Name, 70);
  not ?Title.lemma in shared_posts;
  closed_by(?Title, ?End);
  words(?Article .. ?Start) >= 5;
  not ?Name _+-> ?Mark { upos = PUNCT  form != "," };
  not ?Article << ?Comma { form = "," } << ?Word << ?Start;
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
    ?tense = Pres or in_history(?Root);
  ]
  rightside = [
    mark_part(?Title, apposition, ?Article, ?End)
    ?Title { tense = ?tense  inverted = yes  about-> ?Name }
  ]
]

/// "Habla con la ministra de Sanidad, Ana Gil" becomes "Habla con Ana Gil. Ana Gil es la ministra de Sanidad."
Synt<=>Synt name_after_later_title : appositions kind apposition
[
  leftside = [
    post_and_name(?Title, ?Article, ?Name, ?Start, ?End)
    sentence_of(?Title, ?Root)
  ]
  conditions = [
    ?Article != first(?Root);
    current(?Root);
    not dies(?Title);
    not ?Root << ?Then { VerbForm = Fin  Tense = Past|Imp } << ?Title;
    not ?Year { form = /^1[0-9]{3}$/ } << ?Title;
    label(?Title) = nsubj|obj|obl|obl:arg|obl:agent|iobj|nmod;
    not ?Title conj|cop|mark-> ?Other;
  ]
  rightside = [
    mark_part(?Title, apposition, ?Article, ?End)
    ?Title { tense = Pres  inverted = yes  about-> ?Name }
  ]
]
