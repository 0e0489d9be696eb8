// Numbers, amounts, doses, deadlines, dates and times. Of the rules that read one numeral, the most specific wins.
grammar quantities : copy

import "shared.rl"

/// A number that nothing measures. "Un" and "uno" are mostly no numbers, so they only vouch for a 1.
Synt<=>Synt plain_number
[
  leftside = [ ?Number { number = ?n } ]
  conditions = [ not lone_one(?Number); ]
  rightside = [
    if ?n = /^(19|20)\d\d$/ [
      state(?Number, ?Number.from, date, ?n)
    ] else if ?n = /^\d{9,}$/ and ?n != /000$/ [
      state(?Number, ?Number.from, address, ?n)
    ] else [
      state(?Number, ?Number.from, number, concat(?Number.low, " ", ?n) ?? ?n)
    ]
  ]
]

pattern lone_one(?Number) = [ ?Number { number = 1|"0.5"  form = /^\pL\p{Ll}/ } ]

/// A quantity is stated in the smallest unit of its scale, so "2 semanas" is "14 días", and "1 g" is "1000 mg".
Synt<=>Synt quantity priority 1
[
  leftside = [
    ?Number { number = ?n  unit = ?unit }
    ?size <- units::(?unit).size
    ?scale <- units::(?unit).scale
  ]
  // "un día" and "una vez" seldom count.
  conditions = [ not (lone_one(?Number) and units::(?unit).vague); ]
  rightside = [
    state(?Number, ?Number.from, units::(?unit).kind,
      concat(mul(?n, ?size), ?scale, " ", mul(?Number.low ?? ?n, ?size), ?scale))
  ]
]

/// "1 de cada 4" and "1 persona de cada 4" are "25 %".
Synt<=>Synt proportion priority 2
[
  leftside = [
    ?Of { form = de } ~ ?Each { form = cada } ~ ?Whole { number = /./ }
    part_before(?Part, ?Of)
  ]
  rightside = [
    only one fact per ?Part
    state(?Whole, ?Part.from, number, concat(div(mul(?Part.number, 100), ?Whole.number), "%"))
  ]
]

pattern part_before(?Part, ?Of) = [ ?Part { number = /./ } ~ ?Of ]
  or [ ?Part { number = /./ } ~ ?Noun { upos = NOUN  number != /./ } ~ ?Of ]

/// "30 de noviembre". The year is a fact of its own, since a text need not repeat it.
Synt<=>Synt day_and_month priority 3
[
  leftside = [
    ?Day { number = /^\d\d?$/ }
    month_of(?Day, ?Month)
  ]
  rightside = [
    state(?Day, ?Day.from, date, concat(?Day.number, "/", month_numbers::(lower(?Month.form))))
    ?Day { to = position(?Month) }
    ?Month { counted = yes }
  ]
]

pattern month_of(?Day, ?Month) = [ month_after(?Day, ?Month) ]
  or [
    ?Day shares-> ?Second
    month_after(?Second, ?Month)
  ]

pattern month_after(?Day, ?Month) = [
  ?Day ~ ?Of { form = /(?i)^de$/ } ~ ?Month
  ?Month .. ?Month in month_numbers
]

/// "30/11/2026", "30-11-26" and "2026-11-30".
Synt<=>Synt numeric_date priority 3
[
  leftside = [
    ?Date { form = /^\d\d?[\/.-]\d\d?[\/.-](19|20)\d\d$|^\d\d?\/\d\d?\/\d\d$|^\d{4}-\d\d-\d\d$/ }
    ?dmy <- replace(?Date.form, /^(\d{4})-(\d\d)-(\d\d)$/, "$3/$2/$1")
      ?? replace(?Date.form, /\/(\d\d)$/, "/20$1") ?? ?Date.form
  ]
  rightside = [
    state(?Date, position(?Date), date, replace(?dmy, /^0?(\d+)\D0?(\d+)\D(\d+)$/, "$1/$2 $3"))
    imply(?Date, replace(?dmy, /^0?(\d+)\D0?(\d+)\D.*$/, "$1 month$2"))
  ]
]

/// "14:30" and "las 14 horas" are read on a clock of 12 hours, as in "las 2 y media de la tarde".
Synt<=>Synt clock_time priority 3
[
  leftside = [ clock(?Time, ?hour, ?minutes) ]
  conditions = [ ?hour <= 24; ]
  rightside = [
    state(?Time, position(?Time), date,
      concat(add(mod(add(?hour, 11), 12), 1), replace(concat(" ", ?minutes), /^ 00$|$/, "")))
    if ?hour >= 12 [
      imply(?Time, "pm")
    ] else [
      imply(?Time, "am")
    ]
  ]
]

pattern clock(?Time, ?hour, ?minutes) = [
  ?Time { form = /^\d\d?:\d\d(h|$)/ }
  ?hour <- replace(?Time.form, /:.*/, "")
  ?minutes <- replace(?Time.form, /.*:(\d\d).*/, "$1")
] or [
  ?Before { form = a|de|desde|hasta|entre|y } ~ ?Article { form = las }
    ~ ?Time { unit = hora|h  number = ?hour }
  ?hour <- replace(?hour, /^(1?\d|2[0-3])$/, "$1")
  ?minutes <- "00"
]

/// Any other word with digits is a code, whose numbers must all be kept: "39/2015", "W-2", "14.2.a".
/// The groups of a telephone number make one.
Synt<=>Synt code
[
  leftside = [ ?Code { form = /\d/  own != /./ } ]
  conditions = [
    not ?Code.digits = /^\d{1,3}$/;
    ?Code.form != /@|\pL\pL\.\pL\pL|^\d\d?[.)]$/;
  ]
  rightside = [
    if ?Code.form = /^\+?(\d+-){2,}\d{2,}$/|/^(\d{2,3}\.){3}\d\d$/ [
      state(?Code, position(?Code), address, replace(?Code.form, /\D/, ""))
    ] else [
      state(?Code, position(?Code), number, replace(?Code.form, /(^|\D+)0*(\d+)|\D+$/, " $2"))
    ]
  ]
]

stage implied_quantities

/// A quantity also vouches for its bare number, which the other text may repeat with no unit.
Synt<=>Synt imply_number
[
  leftside = [ ?Number { number = ?n } ]
  rightside = [
    imply(?Number,
      concat(?n, " ", mul(?n, units::(?Number.unit).size), units::(?Number.unit).scale) ?? ?n)
  ]
]

/// An adaptation may count the items that it lists: "Traiga 2 cosas:".
Synt<=>Synt count_of_items
[
  leftside = [ ?Number { fact = number  number = /^\d$/  unit != /./ } ~ ?Noun { upos = NOUN } ]
  conditions = [ ?Noun.lemma in listed_things or ?Noun ~ ?Colon { form = ":" }; ]
  rightside = [ ?Number { optional = yes } ]
]

stage calendar

/// A month with no day.
Synt<=>Synt month
[
  leftside = [
    ?Month .. ?Month in month_numbers as ?name
    ?value <- concat("month", month_numbers::(?name))
  ]
  rightside = [
    if ?Month.counted [
      imply(?Month, ?value)
    ] else [
      state(?Month, position(?Month), date, ?value)
    ]
  ]
]

/// A unit with no number vouches for one of itself. After a count it is a rate, which is a fact: "2 veces al día".
Synt<=>Synt single_unit
[
  leftside = [
    ?First .. ?Unit in units by form|lemma as ?unit
    ?value <- concat(units::(?unit).size, units::(?unit).scale)
    ?Unit { counted != yes }
  ]
  rightside = [
    if ?unit != vez and rate(?First) [
      state(?Unit, position(?First), units::(?unit).kind, ?value)
    ] else [
      imply(?Unit, ?value)
    ]
  ]
]

pattern rate(?Unit) = [ ?Count { counted = yes } ~ ?Per { form = por|cada } ~ ?Unit ]
  or [ ?Count { counted = yes } ~ ?Per { form = por } ~ ?Each { form = cada } ~ ?Unit ]
  or [ ?Count { counted = yes } ~ ?To { form = a } ~ ?Article { lemma = el } ~ ?Unit ]

/// The "kg" of "5 mg/kg".
Synt<=>Synt unit_after_slash
[
  leftside = [
    ?Unit { form = /^[\d.,]*[^\d\/]+\/\pL+$/ }
    ?unit <- lower(replace(?Unit.form, /.*\//, ""))
    ?value <- concat(units::(?unit).size, units::(?unit).scale)
  ]
  rightside = [
    if ?Unit.value [
      ?Unit { value = concat(?Unit.value, " ", ?value) }
    ] else [
      state(?Unit, position(?Unit), dose, ?value)
    ]
  ]
]

stage quantity_words

/// Words that state or imply a quantity with no numeral: "lunes", "días hábiles", "la mitad", "anual".
Synt<=>Synt quantity_word
[
  leftside = [ ?First .. ?Last in quantity_words by form|lemma as ?key ]
  rightside = [
    if quantity_words::(?key).kind and not ?Last.fact [
      state(?Last, position(?First), quantity_words::(?key).kind, quantity_words::(?key).value)
    ]
    if quantity_words::(?key).implies [ imply(?Last, quantity_words::(?key).implies) ]
  ]
]

stage ordinals

/// "el tercer día" states a number. "Primero" and "un tercero" do not.
Synt<=>Synt ordinal
[
  leftside = [
    ?Word .. ?Word in ordinal_numbers by form|lemma as ?key
    ?n <- ordinal_numbers::(?key)
  ]
  conditions = [ not ?Word.fact; ]
  rightside = [
    if ?n > 1 and ?Word.upos = ADJ and ?Word ~ ?Noun { lemma in units } [
      state(?Word, position(?Word), number, ?n)
    ] else if ?n = 1 and month_after(?Word, ?Month) [
      imply(?Word, concat("1 1/", month_numbers::(lower(?Month.form))))
    ] else [
      imply(?Word, ?n)
    ]
  ]
]
