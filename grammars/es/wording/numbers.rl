// Small numbers become digits, and on request large ones become "muchos".
import "words.rl"

/// A number in digits, or in words that stay words.
pattern other_number(?W) = [ ?W ]
  conditions = [ ?W.form = /^\d|%$/ or lower(?W.form) in number_words; ]

/// ?N is part of a longer number, or paired with one that stays a word: "dos mil", "entre dos y veinte".
pattern in_larger_number(?N) = [ ?N ~ ?Next ]
  conditions = [
    other_number(?Next) or ?Next.form in fractions or ?Next.form in cardinals or ?Next.form = coma;
  ] or [ ?Before ~ ?N ]
  conditions = [
    other_number(?Before) or lower(?Before.form) in cardinals or ?Before.form = millones|coma;
  ] or [
    ?N
    ?Other { form != ciento|cien }
  ] conditions = [
    lower(?Other.form) in number_words;
    near(?N, ?Other);
  ] or [ ?N ~ ?And { form = y } ~ ?Half { lemma = medio } ]

/// ?N counts nothing ("a los cuatro vientos"), has its digits beside it, or opens an item: "Dos, bajar impuestos".
pattern set_number(?N) = [ ?N ~ ?Next ]
  conditions = [
    lower(concat(?N.form, " ", ?Next.form)) in number_idioms;
    not ?Next ~ ?Hundred { form = ciento|cien };
  ] or [ ?Two { form = dos } ~ ?By { form = por } ~ ?N ]
  or [ ?N ~ ?Bracket { form = "(" } ~ ?Digits { form = /^\d+$/ } ]
  or [ ?N ~ ?Mark { upos = PUNCT } ]
  conditions = [ not ?Before { upos != PUNCT|CCONJ } ~ ?N; ]

/// "Uno" is a number only where no pronoun could stand: "el uno por ciento", "entre uno y tres".
pattern counts(?N) = [ ?N { form != /^[Uu]no$/ } ]
  or [ ?N ~ ?Per { form = por } ~ ?Hundred { form = ciento } ]
  or [ ?N ~ ?Link { form = y|o|a } ~ ?Other { form in cardinals  form != uno } ]
  or [ ?N ~ ?Of { form = de } ~ ?Each { form = cada } ]
  or [ ?Label { form = número|artículo|apartado|punto } ~ ?N ]
  conditions = [ not ?N ~ ?Of { form = de }; ]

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
    not capitalised(?Number);
    not in_larger_number(?Number);
    not set_number(?Number);
  ]
  rightside = [ ?Number { form = ?digits  NumForm = Digit  reworded = yes } ]
]

/// The words from ?First to ?Last say a large number of ?Noun: "3.500", "miles de", "2 millones de".
pattern large_number(?First, ?Last, ?Noun) = [
  ?Noun { nummod-> ?First { form = /^\d{1,3}(\.\d{3})+$/ } }
  ?First ~ ?Noun
] conditions = [ ?Last = ?First; ]
  or [ ?First ~ ?Last { form = de } ~ ?Noun ]
  conditions = [ lower(?First.form) in large_amounts; ]
  or [ ?First { upos = NUM } ~ ?Amount { form in large_amounts } ~ ?Last { form = de } ~ ?Noun ]

/// "miles de personas" becomes "muchas personas".
Synt<=>Synt large_number : numbers priority 1 kind large_number
[
  leftside = [
    large_number(?First, ?Last, ?Noun)
    ?Noun { upos = NOUN  Number = Plur }
  ]
  conditions = [
    free(?First);
    not ?Noun.lemma in measures;
    // Nothing may qualify the number: "los 3.500", "más de 3.500", "de 2.000 a 3.500".
    not ?Before { upos != VERB|AUX|ADP|SCONJ|PUNCT } ~ ?First;
    not ?Bound { upos = ADV|NUM } ~ ?Link { upos = ADP } ~ ?First;
    not ?Bound { lemma = total|cifra|población|torno|decena|centenar } ~ ?Link ~ ?First;
    not ?Limit { lemma = hasta|entre } ~ ?First;
    not ?First { _-> ?Word { upos = DET|ADJ|VERB } };
  ]
  rightside = [
    ?Many {
      form = cased_like(gendered_words::muchos.(?Noun.Gender ?? gender(?Noun.lemma) ?? Masc),
        ?First.form)  lemma = mucho  upos = DET  Number = Plur  reworded = yes
    }
    attach ?Many to ?Noun as det
    ?Many ~ ?Noun
    delete ?First .. ?Last
    each [
      leftside = [ ?Governor { ?label-> ?Amount { _-> ?Noun } } ]
      conditions = [ within(?Amount, ?First, ?Last); ]
      rightside = [ attach ?Noun to ?Governor as ?label ]
    ]
  ]
]
