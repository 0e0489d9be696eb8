// Years, periods and centuries.
import "words.rl"

/// Four digits that count nothing: not those of "en 2000 casos" or "en 1999-2000".
pattern year_digits(?Y) = [ ?Y { form = /^(1\d|20)\d\d$/ } ]
  conditions = [
    free(?Y);
    not ?Y ~ ?Next { upos = NOUN|NUM|SYM|ADJ };
    not ?Y ~ ?Next { form = /^[-–\/%]$|^[ad]\./ };
    not (precedes(?Y, ?words) and ?words = /^de (l[oa]s|ell[oa]s|est?[oa]s)$/);
  ]

/// A number that is nearly always a year: recent, and not round.
pattern usual_year(?Y) = [ ?Y { form = /^(19|20)\d\d$/ } ]
  conditions = [ ?Y.form != /[05]0$/; ]

/// ?Y is the point of a scale that its verb asks for: "la cuota se fijó ayer en 1925".
pattern on_a_scale(?Y) = [ ?Verb { lemma in scale_verbs  _-> ?Y } ]

/// The sentence speaks of an amount.
pattern about_amounts(?Y) = [
  ?Y
  ?Word { lemma in amount_words }
]

/// The preposition ?P sets a limit, which amounts have as often as times do: "hasta 1925", "desde 1925 a 1975".
pattern sets_limit(?P) = [ ?P { lemma = entre|hasta } ]
  or [ ?P { lemma = desde } ~ ?From ~ ?To { lemma = a|hasta } ]
  or [ ?From { lemma = partir } ~ ?P ]

/// Something beside its digits says that ?Y is a time. It dates an event: "vivió hasta 1200".
pattern time_cue(?P, ?Y) = [ ?Event { lemma in dated_events  _-> ?Y } ]
// Another year stands near it: "entre 1995 y 2000".
  or [ usual_year(?Other) ]
// It opens the sentence: "En 1900 abrió".
  or [ ?P { form = En|Durante|Hacia } ]
// It is no round amount, and no limit: "en 1492", "a finales de 1840".
  or [ ?Y { form != /[05]0$/ } ]
  conditions = [ not sets_limit(?P); ]

/// The number ?Y after the preposition ?P is a year, and not an amount as in "el sueldo oscila entre 1200 y 1900".
pattern not_an_amount(?P, ?Y) = [ usual_year(?Y) ]
  conditions = [
    not on_a_scale(?Y);
    not (sets_limit(?P) and about_amounts(?Y));
  ] or [ ?Y ]
  conditions = [
    not on_a_scale(?Y);
    not about_amounts(?Y);
    time_cue(?P, ?Y);
  ]

/// ?Y is followed by another year, with which it shares its preposition.
pattern first_of_years(?Y) = [ precedes(?Y, ?words) ]
  conditions = [ ?words = /^([yoa] \d+|, \d{4})$/; ]

/// The preposition ?P makes a date of the number after it.
pattern dates(?P) = [ ?P { lemma = en|desde|hasta|durante|hacia } ]
  conditions = [
    not ?Verb { lemma = aumentar|reducir } ~ ?P;
    not ?Verb { lemma in scale_verbs } ~ ?P;
  ] or [ ?Before ~ ?P { lemma = de } ]
  conditions = [ ?Before.form in parts_of_time or lower(?Before.form) in before_a_year; ]

/// Puts "el año" or "los años" before ?Year, in capitals if the word ?Before is.
action say_year(?Article, ?article, ?noun, ?number, ?Year, ?Before) = [
  ?Article { form = ?article  lemma = el  upos = DET  Gender = Masc  Number = ?number
    reworded = yes
  }
  ?Noun { form = ?noun  lemma = año  upos = NOUN  Gender = Masc  Number = ?number }
  attach ?Article to ?Year as det
  attach ?Noun to ?Year as compound
  ?Article ~ ?Noun
  ?Noun ~ ?Year
  if ?Before.form = /^\p{Lu}{2,}$/ [
    ?Article { form = upper(?article) }
    ?Noun { form = upper(?noun) }
  ]
]

/// "en 1999" becomes "en el año 1999".
Synt<=>Synt name_year : dates kind year
[
  leftside = [
    ?Preposition ~ ?Year { upos = NUM|NOUN|PROPN }
    year_digits(?Year)
  ]
  conditions = [
    dates(?Preposition);
    not_an_amount(?Preposition, ?Year);
    not first_of_years(?Year);
    not ?Year.bracketed;
  ]
  rightside = [ say_year(?Article, el, año, Sing, ?Year, ?Preposition) ]
]

/// "entre 1990 y 1995" becomes "entre los años 1990 y 1995".
Synt<=>Synt name_years : dates kind year
[
  leftside = [
    ?Preposition { lemma = entre|en } ~ ?Year ~ ?And { form = y } ~ ?Second
    year_digits(?Year)
    year_digits(?Second)
  ]
  conditions = [
    not_an_amount(?Preposition, ?Year);
    not ?Year.bracketed;
  ]
  rightside = [ say_year(?Article, los, años, Plur, ?Year, ?Preposition) ]
]

/// The words from ?First up to ?Month narrow a month down, or are the month: "el 5 de mayo", "finales de mayo".
pattern day_and_month(?First, ?Month) = [ ?First { lemma = el|a } << ?Month ]
  conditions = [
    words(?First .. ?Month) <= 5;
    lower(text(?First .. ?Month)) = /^(el (día |pasado |próximo )?\d\d?|el mes|a (principios|comienzos|mediados|finales|fines)) de \S+$/;
  ] or [
    ?Preposition { lemma = en|desde|hasta|para } ~ ?Month
    ?First = ?Month
  ]

/// Both ends of a range might fall in one year: "de mayo a junio de 2010", "el 4 y el 5 de mayo de 2010".
pattern in_range_of_dates(?First, ?Month, ?Year) = [ ?Other { form in months } << ?Month ]
  or [ ?Year << ?Other { form in months } ]
  or [ follows(?First, ?words) ]
  conditions = [ ?words = /^\d\d? [ya]$/; ]

/// A predicate takes no "en": "la fecha es el 5 de mayo de 2010".
pattern date_is_predicate(?First) = [ ?Verb { lemma = ser } ~ ?First ]

/// "el 5 de mayo de 2010" becomes "en el año 2010", and "desde mayo de 2010" becomes "desde el año 2010".
Synt<=>Synt cut_date : dates priority 1 kind date
[
  leftside = [
    ?Month { form in months } ~ ?Of { form = de } ~ ?Year
    year_digits(?Year)
    day_and_month(?First, ?Month)
  ]
  conditions = [
    not in_range_of_dates(?First, ?Month, ?Year);
    not date_is_predicate(?First);
  ]
  rightside = [
    delete ?First .. ?Of
    say_year(?Article, el, año, Sing, ?Year, ?Month)
    lift(?Year, ?First, ?Of)
    each [
      leftside = [ ?Year ]
      conditions = [ not ?Preposition { upos = ADP } ~ ?First; ]
      rightside = [
        ?In { form = cased_like(en, ?First.form)  lemma = en  upos = ADP }
        attach ?In to ?Year as case
        ?In ~ ?Article
      ]
    ]
  ]
]

/// ?Count periods are ?n of them.
pattern count_of(?Count, ?n) = [
  ?n <- cardinals::(lower(?Count.form)) ?? period_counts::(lower(?Count.form))
] conditions = [ not ?Before { form in number_words } ~ ?Count; ]

/// The period that ?Count counts is a length of time, and not a stretch of the calendar as in "una década difícil".
pattern duration(?Count, ?Period) = [ ?Cue { lemma in duration_cues } ~ ?Count ]
  or [ follows(?Count, ?words) ]
  conditions = [ ?words = /^(más|menos|cerca|después|cabo|largo|alrededor) de$/; ]
  or [ ?Period ~ ?Since { form = después|antes|atrás } ]
  or [ precedes(?Period, "más tarde") ]
  or [ ?Period { Number = Plur } ]
  conditions = [ not ?Period det-> ?Article or ?Last { lemma = último|próximo } ~ ?Count; ]

/// An adjective or a verb agrees with ?Period.
pattern agreed_with(?Period) = [ ?Period { amod|acl|acl:relcl-> ?Word { lemma != medio } } ]
  or [ ?Verb { lemma != hacer  nsubj-> ?Period } ]

/// The count is only part of the length: "un siglo y medio", "dos o tres décadas".
pattern loose_period(?Count, ?Period) = [ precedes(?Period, ?words) ]
  conditions = [ ?words = /^(y (medi[oa]|pico)$|o )/; ]
  or [ ?Other { upos = NUM } ~ ?Link ~ ?Count ]

/// "dos décadas" becomes "20 años", and "medio siglo" becomes "50 años".
Synt<=>Synt period_in_years : dates priority 1 kind period
[
  leftside = [
    ?Count ~ ?Period { lemma in periods }
    count_of(?Count, ?n)
  ]
  conditions = [
    free(?Period);
    duration(?Count, ?Period);
    not capitalised(?Period);
    not loose_period(?Count, ?Period);
    // A singular becomes a plural, so nothing may agree with it.
    ?n > 1 or not agreed_with(?Period);
  ]
  rightside = [
    ?Count { form = mul(?n, periods::(?Period.lemma))  lemma = mul(?n, periods::(?Period.lemma))
      upos = NUM  NumForm = Digit  reworded = yes
    }
    unset ?Count.Gender, ?Count.Definite, ?Count.PronType
    attach ?Count to ?Period as nummod
    ?Period { form = años  lemma = año  Number = Plur  Gender = Masc
      old_gender = gender(?Period.lemma)
    }
  ]
]

/// ?Numeral names a century: it follows "siglo", or is listed after one that does.
pattern century(?Numeral) = [ ?Century { form = siglo|siglos|"s." } ~ ?Numeral ]
  or [ ?Century { form = siglo|siglos } << ?Before { form = y|o|a|e|","|"-"|el } ~ ?Numeral ]
  conditions = [ not ?Numeral ~ ?Noun { upos = NOUN|PROPN }; ]

/// "el siglo XIX" becomes "el siglo 19". "Felipe VI" stays.
Synt<=>Synt century_in_digits : dates kind roman_numeral
[
  leftside = [
    ?Numeral
    ?digits <- roman_numerals::(upper(?Numeral.form))
  ]
  conditions = [
    free(?Numeral);
    century(?Numeral);
  ]
  rightside = [ ?Numeral { form = ?digits  NumForm = Digit  reworded = yes } ]
]

/// "30/11/2026" becomes "30 de noviembre de 2026". Where the day might be a month, as "03/04/2026" is read in the United States, it is suggested.
Synt<=>Synt date_in_words : dates kind numeric_date
[
  leftside = [
    ?Date { form = /^\d\d?(\/\d\d?\/|-\d\d?-|\.\d\d?\.)(19|20)\d\d$/ }
    ?day <- replace(?Date.form, /^0?(\d+)\D.*$/, "$1")
    ?month <- replace(?Date.form, /^\d+\D0?(\d+)\D.*$/, "$1")
  ]
  conditions = [
    free(?Date);
    ?day >= 1 and ?day <= 31;
    // A file or a version may be numbered so: "expediente 12/3/2020".
    not ?Label { lemma = expediente|número|versión|referencia|lote } ~ ?Date;
  ]
  rightside = [
    ?Date {
      form = concat(?day, " de ", month_names::(?month), " de ", replace(?Date.form, /^.*\D/, ""))
      reworded = yes
    }
    if ?day <= 12 and ?day != ?month [ doubt date_order ]
  ]
]
