// Numbers in letters become digits, and on request large ones become "muchos".
import "words.rl"

/// The word after ?A, or after its "y", is ?B and belongs to the same number: "dos mil", "treinta y dos", "diez y ocho".
pattern goes_on(?A, ?B) = [ ?A ~ ?B ]
  conditions = [
    lower(?A.form) in number_words;
    lower(?B.form) in number_words;
    ?A.form != /^[Uu]n[oa]?$/ or ?B.form = mil;
    ?B.form != /^un[oa]?$/ or ?A.form = /ient[oa]s?$|^mil$/;
  ] or [ ?A ~ ?And { form = y } ~ ?B ]
  conditions = [ lower(concat(?A.form, " y ", ?B.form)) in cardinals; ]
  or [ ?A ~ ?Million { form = millón|millones } ~ ?B ]
  conditions = [
    lower(?A.form) in number_words;
    lower(?B.form) in number_words;
  ]

/// The value of the words for a number under a thousand: "doce", "doscientos treinta y dos".
pattern under_thousand(?words, ?value) = [
  ?value <- cardinals::(?words)
    ?? add(cardinals::(replace(?words, /^(.*ient[oa]s?) .*$/, "$1")),
      cardinals::(replace(?words, /^.*ient[oa]s? /, "")))
]

/// The same under a million.
pattern under_million(?words, ?value) = [ under_thousand(?words, ?value) ]
  conditions = [ ?words != /\bmil\b/; ]
  or [
    ?before <- replace(?words, /^(.+) mil\b.*$/, "$1") ?? replace(?words, /^mil\b.*$/, uno)
    ?after <- replace(?words, /^.*\bmil /, "") ?? cero
    under_thousand(?before, ?thousands)
    under_thousand(?after, ?rest)
    ?value <- add(mul(?thousands, 1000), ?rest)
  ]

/// The same for any number. In "tres millones de personas", only "tres" is the number.
pattern value_of(?words, ?value) = [ under_million(?words, ?value) ]
  conditions = [ ?words != /mill/; ]
  or [
    ?before <- replace(?words, / mill(ón|ones) .*$/, "")
    ?after <- replace(?words, /^.* mill(ón|ones) /, "")
    under_million(?before, ?millions)
    under_million(?after, ?rest)
    ?value <- add(mul(?millions, 1000000), ?rest)
  ]

/// The words from ?First to ?Last are a whole run of number words.
pattern number_run(?First, ?Last) = [ ?Last = ?First ]
  conditions = [ not goes_on(?First, ?Next); ]
  or [ ?First << ?Last { form in number_words } ]
  conditions = [
    goes_on(?First, ?Second);
    not goes_on(?Last, ?Next);
  ]

/// The number is a piece of one that stays in letters: "dos coma cinco", "2 mil", "dos tercios", "dos y medio", "treinta y tantos".
pattern piece_of_number(?First, ?Last) = [ ?Last ~ ?Next ]
  conditions = [ ?Next.form = /^\d/ or ?Next.form in fractions; ]
  or [ ?Before { form = /^\d|%$/ } ~ ?First ]
  or [ ?Last ~ ?Point { form = coma|punto|con } ~ ?Next { form in number_words  form != un|una } ]
  or [ ?Before ~ ?Point { form = coma|punto|con } ~ ?First ]
  conditions = [ lower(?Before.form) in number_words; ]
  or [ precedes(?Last, ?words) ]
  conditions = [ ?words = /^y (medi[oa]|pico|tant[oa]s|cuarto)$/; ]
  or [ ?Per { form = por } ~ ?First { form = cien|ciento|mil } ]
  or [ ?Some { form = unos|unas|varios|varias|algunos|algunas } ~ ?First { form = cientos|ciento } ]

/// ?Word is two numbers in letters with a slash between: "cincuenta/mil" in "doscientos cincuenta/mil novecientos".
pattern joins_numbers(?Word) = [ ?Word ]
  conditions = [ replace(lower(?Word.form), /\/.*/, "") in number_words; ]

/// The number goes on in such a word, before or after it.
pattern runs_into_slash(?First, ?Last) = [ ?Word { form = /\pL\/\pL/ } ]
  conditions = [
    joins_numbers(?Word);
    ?Last << ?Word and words(?Last .. ?Word) <= 3
      or ?Word << ?First and words(?Word .. ?First) <= 3;
  ]

/// "4 segundos premios" would first be read as a time.
pattern before_second(?Last) = [ ?Last ~ ?Second { form = segundos } ~ ?Noun { upos = NOUN } ]

/// The digits stand beside it: "quince (15) días", "diez por ciento (10 %)", "15 (quince) días".
pattern has_its_digits(?Last) = [ ?Last << ?Open { form = "(" } ~ ?Digits { form = /^[\d$]/ } ]
  conditions = [ words(?Last .. ?Open) <= 4; ]
  or [ ?Digits { form = /\d%?$|^%$/ } ~ ?Open { form = "(" } << ?Last { bracketed = yes } ]
  conditions = [ not ?Open << ?Close { form = ")" } << ?Last; ]

/// "Entre treinta y cinco días" may be one number or two.
pattern may_be_range(?First, ?Last) = [
  ?Between { form = entre|Entre } ~ ?First << ?And { form = y } ~ ?Last
] conditions = [ not ?Last ~ ?Second { form = y }; ]

/// ?N counts nothing ("a los cuatro vientos"), or opens an item: "Dos, bajar impuestos".
pattern set_number(?N) = [ ?N ~ ?Next ]
  conditions = [ lower(concat(?N.form, " ", ?Next.form)) in number_idioms; ]
  or [ precedes(?N, "por tres") ]
  or [ follows(?N, "dos por") ]
  or [ precedes(?N, "por cien") ]
  conditions = [ ?N.form = cien; ]
  or [ ?N ~ ?Mark { upos = PUNCT } ]
  conditions = [ not ?Before { upos != PUNCT|CCONJ } ~ ?N; ]

/// "Uno" is a number only where no pronoun or article could stand: "el uno por ciento", "una o dos veces".
/// "Cero", "ciento" and "cientos" are none by themselves.
pattern counts(?N) = [ ?N { form != /^(?i)(un[oa]?|cero|cient[oa]s?)$/ } ]
  or [ goes_on(?N, ?Next) ]
  or [
    ?N { form = /^[Uu]n[oa]?$/ } ~ ?Or { form = y|o|a }
      ~ ?Next { form in cardinals  form != /^un[oa]?$/ }
  ] or [
    ?N { form = uno|Uno }
    precedes(?N, ?words)
  ] conditions = [ ?words = "por ciento"|"de cada"; ]
  or [ ?Label { form = número|artículo|apartado } ~ ?N { form = uno } ]

/// "Radio Tres", "Los tres mosqueteros", "Tres Cantos".
pattern number_in_name(?N) = [ capitalised(?N) ]
  or [ ?N { upos = PROPN } ]
  or [ ?Article { upos = DET } ~ ?N ]
  conditions = [ capitalised(?Article); ]
  or [ ?N { form = /^\p{Lu}/ } ~ ?Name { form = /^\p{Lu}\p{Ll}/ } ]

/// "dos ciudades" becomes "2 ciudades", and "treinta mil quinientos euros" becomes "30.500 euros".
Synt<=>Synt number_in_digits : numbers kind number
[
  leftside = [
    ?First { form in number_words }
    number_run(?First, ?Last)
    ?words <- lower(text(?First .. ?Last))
    value_of(?words, ?value)
  ]
  conditions = [
    counts(?First);
    free(?First);
    not goes_on(?Before, ?First);
    not number_in_name(?First);
    not set_number(?First);
    not piece_of_number(?First, ?Last);
    not runs_into_slash(?First, ?Last);
    not before_second(?Last);
    not has_its_digits(?Last);
    not may_be_range(?First, ?Last);
  ]
  rightside = [
    ?First { NumForm = Digit  reworded = yes
      form = replace(?value, /^(\d+)(\d{3})(\d{3})$/, "$1.$2.$3")
        ?? replace(?value, /^(\d{2,3})(\d{3})$/, "$1.$2") ?? ?value
    }
    unset ?First.Gender
    if ?First ~ ?Second and ?First != ?Last [
      lift(?First, ?Second, ?Last)
      delete ?Second .. ?Last
    ]
  ]
]

/// The words from ?First to ?Last say a large number of ?Noun: "3.500", "miles de", "2 millones de".
pattern large_amount(?First, ?Last, ?Noun) = [
  ?First { form = /^\d{1,3}(\.\d{3})+$/ } ~ ?Noun
  ?Last = ?First
] or [ ?First ~ ?Last { form = de } ~ ?Noun ]
  conditions = [ lower(?First.form) in large_amounts; ]
  or [ ?First { upos = NUM } ~ ?Amount { form in large_amounts } ~ ?Last { form = de } ~ ?Noun ]

/// Something qualifies the number: "los 3.500", "más de 3.500", "de 2.000 a 3.500", "hasta 3.500".
pattern qualified_amount(?First) = [ ?Before { upos != VERB|AUX|ADP|SCONJ|PUNCT } ~ ?First ]
  or [ ?Bound ~ ?Link { upos = ADP } ~ ?First ]
  conditions = [
    ?Bound.upos = NUM
      or ?Bound.lemma = más|menos|cerca|alrededor|total|cifra|población|torno|decena|centenar;
  ] or [ ?Limit { lemma = hasta|entre } ~ ?First ]

/// "miles de personas" becomes "muchas personas".
Synt<=>Synt large_number : numbers priority 1 kind large_number
[
  leftside = [
    large_amount(?First, ?Last, ?Noun)
    ?Noun { upos = NOUN  Number = Plur }
  ]
  conditions = [
    free(?First);
    not ?Noun.lemma in measures;
    not qualified_amount(?First);
  ]
  rightside = [
    ?Many {
      form = cased_like(gendered_words::muchos.(?Noun.Gender ?? gender(?Noun.lemma) ?? Masc),
        ?First.form)  lemma = mucho  upos = DET  Number = Plur  reworded = yes
    }
    attach ?Many to ?Noun as det
    ?Many ~ ?Noun
    delete ?First .. ?Last
    lift(?Noun, ?First, ?Last)
  ]
]
