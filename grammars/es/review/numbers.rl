// The guidelines on numbers. ../flags.rl has that on percentages.

/// From II to XXXIX. Larger ones look like acronyms, and single letters like labels.
const $roman_numeral = /^(X{0,3}(IX|IV|VI{1,3}|I{2,3})|X{1,3}[VI]|X{2,3})$/
const $denominator = /^(tercios?|cuartos|quintos|sextos|octavos)$/
const $ordinal_word = /(?i)^(cuart|quint|sext|séptim|octav|noven|décim|undécim|duodécim|decimo\pL+|(vi|tri)g[eé]sim\pL*)[oa]s?$/

/// "Ley 24.156", "capítulo V".
pattern is_label(?Number) = [ ?Thing ~ ?Number ]
  conditions = [ lower(?Thing.form) in numbered_things; ]

/// "quince días", "treinta y dos".
Synt<=>Synt number_in_letters : numbers
[
  leftside = [ ?Number .. ?Last in spelled_numbers ]
  conditions = [
    not is_part_of_figure(?Number);
    not is_numerator(?Number);
    not is_part_of_name(?Number);
  ]
  rightside = [
    if ?Number ~ ?Next { form in spelled_numbers } [
      flag ?Number .. ?Next as number_in_letters
    ] else if ?Number { form = /nta$/ } ~ ?And { form = y } ~ ?Units { upos = NUM|DET|PRON } [
      flag ?Number .. ?Units as number_in_letters
    ] else [
      flag word ?Number as number_in_letters
    ]
  ]
]

/// "50 mil", "10 por ciento".
pattern is_part_of_figure(?Number) = [ ?Before { form = /^\d/ } ~ ?Number { form = mil } ]
  or [ ?Before { form = por } ~ ?Number { form = ciento|cien|mil } ]

/// "dos tercios".
pattern is_numerator(?Number) = [ ?Number ~ ?Next { form = $denominator|terceras|cuartas|quintas } ]

/// "Tres Cantos".
pattern is_part_of_name(?Number) = [
  ?Before { upos != PUNCT } ~ ?Number { form = /^\p{Lu}\p{Ll}/ }
]

/// From 10.000 up, with stops or commas between the thousands.
Synt<=>Synt large_number : numbers
[
  leftside = [ ?Number { form = /^[1-9](\d{1,2}([.,]\d{3})+|([.,]\d{3}){2,})([.,]\d{1,2})?$/ } ]
  conditions = [
    not is_label(?Number);
    is_amount(?Number);
  ]
  rightside = [ flag word ?Number as large_number ]
]

/// A number with what it counts, or with a sign of money. Laws have bare numbers: "las leyes 19.550 y 24.156".
pattern is_amount(?Number) = [ ?Number ~ ?Next { upos = NOUN|SYM } ]
  or [ ?Number ~ ?Next { form = "€" } ]
  or [ ?Number ~ ?Of { form = de } ~ ?Next { Number = Plur } ]
  or [ ?Sign { form = /[$€]$/ } ~ ?Number ]

/// "3,5 millones".
Synt<=>Synt millions : numbers
[
  leftside = [ ?Number { upos = NUM } ~ ?Millions { form = millones|billones } ]
  rightside = [ flag ?Number .. ?Millions as large_number ]
]

/// "3/4", "½".
Synt<=>Synt fraction_in_digits : numbers
[
  leftside = [ ?Number { form = /^(1\/([2-9]|10+|1\.000)|2\/[35]|3\/[458]|4\/5|\d*[¼-¾⅐-⅞])$/ } ]
  conditions = [ not is_label(?Number); ]
  rightside = [ flag word ?Number as fraction ]
]

/// "dos tercios", "la cuarta parte del".
Synt<=>Synt fraction_in_letters : numbers
[
  leftside = [ spelled_fraction(?First, ?Last) ]
  rightside = [ flag ?First .. ?Last as fraction ]
]

/// With no number and no "de", "terceras partes" are other people.
pattern spelled_fraction(?First, ?Last) = [
  ?First { upos = NUM|DET  PronType != Dem  Definite != Def } ~ ?Last { form = $denominator }
] or [
  ?First { upos = NUM } ~ ?Ordinal { form = terceras|$ordinal_word } ~ ?Last { form = partes }
] or [ ?First { form = tercera|$ordinal_word } ~ ?Last { form = parte } ~ ?Of { form = de } ]

/// "1.º", "2ª", "3er".
Synt<=>Synt ordinal_in_digits : numbers
[
  leftside = [ ?Number { form = /^\d{1,3}(\.?(º|ª|er)|\.o)$/ } ]
  conditions = [ not is_temperature(?Number); ]
  rightside = [ flag word ?Number as ordinal ]
]

/// "25º C".
pattern is_temperature(?Number) = [ ?Number ~ ?Scale { form = C|F } ]

/// From "cuarto" up. The first three are everyday words.
Synt<=>Synt ordinal_in_letters : numbers
[
  leftside = [ ?Word { upos = ADJ  form = $ordinal_word } ]
  conditions = [ not ?Word ~ ?Part { form = parte|partes }; ]
  rightside = [ flag word ?Word as ordinal ]
]

/// "Felipe VI".
Synt<=>Synt roman_numeral : numbers
[
  leftside = [ ?Numeral { form = $roman_numeral } ]
  conditions = [ not is_intravenous(?Numeral); ]
  rightside = [ flag word ?Numeral as roman_numeral ]
]

/// "por vía IV".
pattern is_intravenous(?Numeral) = [ ?Numeral { form = IV } ]
  conditions = [ not is_label(?Numeral) and not ?Name { upos = PROPN } ~ ?Numeral; ]

/// "capítulo V", but not "rayos X".
Synt<=>Synt roman_letter : numbers
[
  leftside = [ ?Numeral { form = I|V|X } ]
  conditions = [ is_label(?Numeral); ]
  rightside = [ flag word ?Numeral as roman_numeral ]
]

/// "30/11/2026", "30-11-26", "2026-11-30".
Synt<=>Synt numeric_date : numbers
[
  leftside = [
    ?Date {
      form = /^[0-3]?\d[\/-][0-3]?\d[\/-](19|20)?\d\d$/|/^[0-3]?\d\.[01]?\d\.(19|20)\d\d$/|
        /^(19|20)\d\d-[01]\d-[0-3]\d$/
    }
  ]
  rightside = [ flag word ?Date as numeric_date ]
]

Synt<=>Synt clock_time : numbers
[
  leftside = [ late_hour(?Time) ]
  rightside = [ flag word ?Time as clock_time ]
]

/// "17:30", "las 17.30", "las 17 horas". "Las 24 horas" is a whole day.
pattern late_hour(?Time) = [ ?Time { form = /^(1[3-9]|2[0-4]|00):[0-5]\d(:\d\d)?h?$/ } ]
  or [ ?The { form = las } ~ ?Time { form = /^(1[3-9]|2[0-3])([.,][0-5]\dh?|h)$/ } ]
  or [ ?The { form = las } ~ ?Time { form = /^(1[3-9]|2[0-3])$/ } ~ ?Hours { form = horas|h|"h." } ]
