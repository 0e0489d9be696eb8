// The limit that a number or a date sets: "hasta 2.400 euros", "antes del 15 de marzo", "18 años o más".
grammar limits : copy

import "shared.rl"

/// The most words from the wording of a limit to its number.
const $reach = 10

/// ?Value is a limit on that side. Its wording reaches as far as ?Edge.
action limit(?Value, ?side, ?Edge) = [
  only one limit per ?Value
  ?Value { limit = ?side  limit_edge = position(?Edge) }
]

/// The year of "3 de abril de 2027" is not one: the limit is its day's.
pattern quantity(?Value) = [ ?Value { fact = number|amount|date|deadline|dose } ]
  conditions = [ not ?Month { form in month_numbers } ~ ?Of { form = de } ~ ?Value; ]

/// Only fillers stand between ?Word and a later quantity.
pattern leads_to(?Word, ?Value) = [
  ?Word << ?Value
  quantity(?Value)
] conditions = [
  position(?Word) < ?Value.from;
  sub(position(?Value), position(?Word)) <= $reach;
  not (?Word << ?Other << ?Value and position(?Other) < ?Value.from and not filler(?Other)
    and not (?Word ~ ?Other and ?Other.form = "," and ?Word.form = tardar|máximo|mínimo|menos));
]

/// Only its unit and fillers stand between a quantity and the later ?Word. A date may have its year.
pattern trails(?Word, ?Value) = [
  ?Value << ?Word
  quantity(?Value)
] conditions = [
  sub(position(?Word), position(?Value)) <= $reach;
  not (?Value << ?Other << ?Word and not filler(?Other) and not ?Other.counted
    and not (?Other.fact = date and ?Value.fact = date and ?Other.number > 31)
    and not (?Value ~ ?Other and ?Other.upos = NOUN)
    and not (?Other.upos = ADJ and ?Unit { counted = yes } ~ ?Other));
]

pattern filler(?Word) = [ ?Word { lemma in limit_fillers } ]
  conditions = [ not quantity(?Word); ]

/// "más de 3", "con anterioridad al 1 de enero". A negation turns a comparative round, as in "no tome más de 3".
/// If more than verbs lie between the two, it may not: "no lo dé a menores de 3 años".
Synt<=>Synt opening_limit priority 4
[
  leftside = [
    ?First .. ?Last in limit_openers by form|lemma as ?key
    leads_to(?Last, ?Value)
  ]
  conditions = [ not implied_by(?key, ?Value); ]
  rightside = [
    limit(?Value, limit_openers::(?key).side, ?First)
    note_negation(?key, ?First, ?Value)
    if limit_openers::(?key).denies [ imply(?Value, negation) ]
  ]
]

pattern implied_by(?key, ?Value) = [ ?Value ]
  conditions = [
    limit_openers::(?key).implied = yes or limit_openers::(?key).implied = ?Value.fact;
  ]

action note_negation(?key, ?First, ?Value) = [
  if limit_openers::(?key).comparative and negated_closely(?First) [
    ?Value { negated = yes }
  ] else if limit_openers::(?key).comparative and negates(?Not, ?First) [
    ?Value { negated = perhaps }
  ]
]

pattern negates(?Not, ?Word) = [ ?Not { fact = negation } << ?Word ]
  conditions = [ not ?Not << ?Link { form = si|cuando|pero|porque|salvo|excepto|";" } << ?Word; ]

pattern negated_closely(?Word) = [ negates(?Not, ?Word) ]
  conditions = [
    not ?Not << ?Other { upos != VERB|AUX|PRON  grammatical != yes  form != en|por|durante }
      << ?Word;
  ]

/// "18 años o más", "3 meses como máximo".
Synt<=>Synt closing_limit priority 3
[
  leftside = [
    ?First .. ?Last in limit_closers by form|lemma as ?key
    closes(?First, ?Value)
  ]
  // The "al menos" of "en 2020 al menos 5 países" belongs to the 5.
  conditions = [ ?First.form = o|y or not leads_to(?Last, ?Later); ]
  rightside = [
    limit(?Value, limit_closers::(?key).side, ?Last)
    imply(?Value, negation)
  ]
]

/// "Como máximo" may also follow what is measured: "el 30 % del precio, como máximo".
pattern closes(?Word, ?Value) = [ trails(?Word, ?Value) ]
  or [
    ?Value << ?Word { form = como }
    quantity(?Value)
  ] conditions = [
    sub(position(?Word), position(?Value)) <= $reach;
    not (?Value << ?Other << ?Word and (quantity(?Other) or ?Other.upos = VERB|AUX|CCONJ));
  ]

/// "La dosis máxima al día es de 4 g".
Synt<=>Synt named_limit priority 2
[
  leftside = [ names_limit(?Name, ?Value, ?key) ]
  conditions = [ not limit_names::(?key).implied; ]
  rightside = [ limit(?Value, limit_names::(?key).side, ?Name) ]
]

pattern names_limit(?Name, ?Value, ?key) = [
  ?Name .. ?Name in limit_names by form|lemma as ?key
  ?Name << ?Value
  quantity(?Value)
] conditions = [
  leads_to(?Name, ?Value)
    or ?Name << ?Be { lemma = ser|fijar|establecer|situar|quedar } and leads_to(?Be, ?Value)
    or ?Name << ?Colon { form = ":" } and leads_to(?Colon, ?Value);
  not (?Name << ?Earlier { unit = /./  fact = /./ } << ?Value);
]

/// "Dentro de 10 días", "desde 2020", "el plazo acaba el 5 de mayo" and the ends of a range are limits
/// that need not be worded as such.
Synt<=>Synt implied_limit priority 1
[
  leftside = [ implies_limit(?Word, ?Value, ?side) ]
  rightside = [
    limit(?Value, ?side, ?Word)
    ?Value { limit_implied = yes }
    if negates(?Not, ?Word) [ ?Value { negated = perhaps } ]
  ]
]

pattern implies_limit(?Word, ?Value, ?side) = [
  ?Word .. ?Last in limit_openers by form|lemma as ?key
  leads_to(?Last, ?Value)
  ?side <- limit_openers::(?key).side
] or [
  names_limit(?Word, ?Value, ?key)
  ?side <- limit_names::(?key).side
] or [
  range(?Value, ?High)
  ?Word = ?Value
  ?side <- "lower"
] or [
  range(?Low, ?Value)
  ?Word = ?Value
  ?side <- "upper"
] or [
  // "Al 5 de mayo había 30 casos."
  ?Word { form = a|A } ~ ?Article { form = el } ~ ?Value { fact = date }
  ?side <- "upper"
] or [
  // "Tiene 10 días para pagar."
  ?Word { lemma = tener|disponer } << ?Value { fact = deadline } << ?For { form = para }
  leads_to(?Word, ?Value)
  ?side <- "upper"
]

pattern range(?Low, ?High) = [
  ?From { form = /(?i)^(entre|de|desde)$/ } << ?Low << ?To { form = y|a|hasta } << ?High
  leads_to(?From, ?Low)
  trails(?To, ?Low)
  leads_to(?To, ?High)
] conditions = [
  ?To.form != y or lower(?From.form) = entre;
  ?Low.fact = number or ?Low.fact = ?High.fact;
]

/// "10 días antes del viaje", "en los 3 meses siguientes".
Synt<=>Synt offset
[
  leftside = [
    ?First .. ?Last in offsets by form|lemma as ?key
    trails(?First, ?Value)
  ]
  conditions = [ ?Value.fact = deadline; ]
  rightside = [
    only one offset per ?Value
    ?Value { offset = offsets::(?key)  offset_edge = position(?Last) }
  ]
]
