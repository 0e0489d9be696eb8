// Words of nationality give way to the country's name.
import "words.rl"

/// What follows would seem to belong to the country: "la selección de Francia de fútbol".
pattern more_after_demonym(?Adjective) = [ ?Adjective ~ ?Next { upos = ADJ|PROPN|NOUN } ]
  or [ ?Adjective ~ ?Next { form = de|que|"-" } ]
  or [ ?Adjective ~ ?And { form = y|e|o|u|"," } ~ ?Other { upos = ADJ } ]

/// "Los bancos franceses" need not be those of the state, or in it. "Las autoridades" and "las costas" are.
pattern belongs_to_state(?Noun) = [ ?Noun { Number != Plur } ]
  or [ ?Noun { lemma = autoridad|costa } ]

/// "el Gobierno pakistaní" becomes "el Gobierno de Pakistán".
Synt<=>Synt country_for_adjective : nationalities kind nationality
[
  leftside = [ ?Noun { det-> ?Article { lemma = el } } ~ ?Adjective { lemma in demonyms } ]
  conditions = [
    lower(?Noun.lemma) in national_nouns;
    belongs_to_state(?Noun);
    free(?Adjective);
    not capitalised(?Adjective);
    not more_after_demonym(?Adjective);
  ]
  rightside = [
    ?Adjective { form = demonyms::(?Adjective.lemma)  lemma = demonyms::(?Adjective.lemma)
      upos = PROPN
    }
    unset ?Adjective.Gender, ?Adjective.Number
    attach ?Adjective to ?Noun as nmod
    ?Of { form = de  lemma = de  upos = ADP }
    attach ?Of to ?Adjective as case
    ?Of ~ ?Adjective
  ]
]

/// "Los españoles pagamos" could not become "las personas de España pagamos".
pattern includes_speaker(?Noun) = [
  ?Noun
  ?Verb { Person = 1|2 }
]

/// "los pakistaníes", with nothing more said of them.
pattern nationals(?Article, ?Noun) = [ ?Article { form = los|Los } ~ ?Noun { lemma in demonyms } ]
  conditions = [
    free(?Noun);
    not capitalised(?Noun);
    not ?Noun { _-> ?More { upos != PUNCT } } << ?More;
    not ?First conj-> ?Noun;
    not includes_speaker(?Noun);
  ]

/// ?Noun surely means a whole population: it votes or thinks, or a share of it is taken.
pattern population(?Noun) = [ ?Verb { lemma in civic_verbs  nsubj-> ?Noun } ]
  or [ ?Share ~ ?Of { form = de } ~ ?Article ~ ?Noun ]
  conditions = [ ?Share.form in shares or ?Share.form = /%$/; ]

/// Makes ?Noun "personas de" and its country. agreement.rl mends the article.
action name_country(?Article, ?Noun) = [
  ?Noun { form = personas  lemma = persona  upos = NOUN  Gender = Fem  old_gender = Masc }
  ?Country { form = demonyms::(?Noun.lemma)  lemma = demonyms::(?Noun.lemma)  upos = PROPN }
  ?Of { form = de  lemma = de  upos = ADP }
  attach ?Article to ?Noun as det
  attach ?Country to ?Noun as nmod
  attach ?Of to ?Country as case
  ?Noun ~ ?Of
  ?Of ~ ?Country
]

/// "Los pakistaníes votan hoy" becomes "Las personas de Pakistán votan hoy".
Synt<=>Synt people_of_country : nationalities kind nationality
[
  leftside = [ nationals(?Article, ?Noun) ]
  conditions = [ population(?Noun); ]
  rightside = [ name_country(?Article, ?Noun) ]
]

/// The same where they may be a team or an army: "Los franceses ganaron".
Synt<=>Synt group_of_country : nationalities kind nationality_group
[
  leftside = [ nationals(?Article, ?Noun) ]
  conditions = [ not population(?Noun); ]
  rightside = [ name_country(?Article, ?Noun) ]
]
