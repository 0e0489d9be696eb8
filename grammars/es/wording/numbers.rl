// Small numbers become digits, and on request large ones become "muchos".
import "words.rl"

/// A number, or a word that joins numbers into one.
pattern numeric(?W) = [ ?form <- lower(?W.form) ]
  conditions = [ ?form = /^\d|%$|^coma$/ or ?form in number_words or ?form in cardinals; ]

/// ?N is part of a longer number, or paired with one that stays a word: "dos mil", "entre dos y veinte".
pattern in_larger_number(?N) = [ ?N ~ ?Next ]
  conditions = [ numeric(?Next) or ?Next.form in fractions; ]
  or [ ?Before ~ ?N ]
  conditions = [ numeric(?Before) or ?Before.form = millones; ]
  or [
    ?N
    ?Other { form != ciento|cien }
  ] conditions = [
    lower(?Other.form) in number_words;
    near(?N, ?Other);
  ] or [ precedes(?N, "y medio") ]

/// ?N counts nothing ("a los cuatro vientos"), has its digits beside it, or opens an item: "Dos, bajar impuestos".
pattern set_number(?N) = [ ?N ~ ?Next ]
  conditions = [ lower(concat(?N.form, " ", ?Next.form)) in number_idioms; ]
  or [ precedes(?N, "por tres") ]
  or [ follows(?N, "dos por") ]
  or [ precedes(?N, ?words) ]
  conditions = [ ?words = /^\( \d+$/; ]
  or [ ?N ~ ?Mark { upos = PUNCT } ]
  conditions = [ not ?Before { upos != PUNCT|CCONJ } ~ ?N; ]

/// "Uno" is a number only where no pronoun could stand: "el uno por ciento", "entre uno y tres".
pattern counts(?N) = [ ?N { form != uno|Uno } ]
  or [ precedes(?N, ?words) ]
  conditions = [
    ?words = /^(por ciento|de cada|[yoa] (dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez))$/;
  ] or [ ?Label { form = número|artículo|apartado } ~ ?N ]

/// "Radio Tres", "Los tres mosqueteros", "Tres Cantos".
pattern number_in_name(?N) = [ capitalised(?N) ]
  or [ ?Article { upos = DET } ~ ?N ]
  conditions = [ capitalised(?Article); ]
  or [ ?N { form = /^\p{Lu}/ } ~ ?Name { form = /^\p{Lu}\p{Ll}/ } ]

/// "dos ciudades" becomes "2 ciudades".
Synt<=>Synt small_number : numbers kind number
[
  leftside = [
    ?Number { upos = NUM|PRON|NOUN }
    ?digits <- cardinals::(lower(?Number.form))
  ]
  conditions = [
    free(?Number);
    counts(?Number);
    not number_in_name(?Number);
    not in_larger_number(?Number);
    not set_number(?Number);
  ]
  rightside = [ ?Number { form = ?digits  NumForm = Digit  reworded = yes } ]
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
