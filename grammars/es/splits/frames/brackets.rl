// Brackets that no fixed words open. Figures and "(en niños)" stay, since they limit the word before them.

import "asides.rl"

/// The words from ?Name to the bracket are a name of several words, after its article: "la Agencia de Protección Ambiental".
pattern glossed_name(?Name, ?Open) = [
  ?Article { PronType = Art } ~ ?Name { form = /^\p{Lu}/ } ~~ ?Last ~ ?Open
] conditions = [
  text(?Name .. ?Last) = /^(\p{Lu}\S*[^,] ((de|del|la|las|los|el|y|e|para|of|and|for) )*)+\p{Lu}\S*$/;
  not (?Earlier { form = /^\p{Lu}/  upos != DET } ~ ?Of { form = a|de|para } ~ ?Article);
  not ?Name ~~ ?And { form = y } ~ ?Second { PronType = Art } ~~ ?Open;
]

/// The brackets hold a statement with a verb of its own, or send the reader elsewhere.
pattern bracketed_statement(?Start, ?End) = [
  ?Start ~~ ?Verb { VerbForm = Fin  Mood = Ind|Imp } ~~ ?End
] conditions = [
  ?Start.PronType != Rel and ?Start.upos != SCONJ|CCONJ;
  not ?Start ~~ ?Link { form = que|donde|cuando|si|cual|cuales|como|cuyo|cuya|cuyos|cuyas }
    ~~ ?Verb;
] or [ ?Start { VerbForm = Fin  Mood = Imp|Sub } ]
  or [ ?Start { form = para } ~~ ?See { form = ver|vea|véase|consulte } ~~ ?End ]

/// The noun that the bracket explains. Only its own short complement stands between them: "moscas volantes en el ojo (…)".
/// After a series, the bracket may be about every item.
pattern explained_noun(?Term, ?Open) = [ ?Term { upos = NOUN|PROPN  appos-> ?Gloss } ~~ ?Open ]
  conditions = [
    first(?Gloss) = ?Open;
    sure(?Gloss, $likely);
    words(?Term .. ?Open) <= 7;
    not ?Term ~~ ?Break { upos = PUNCT|VERB|CCONJ|PRON } ~~ ?Open;
    not ?Term ~~ ?Named { VerbForm = Part } ~ ?Name { upos = NOUN|PROPN } ~~ ?Open;
    number_of(?Term, ?number) and subject_number(?Gloss, ?number)
      or not ?Term ~ ?Open and label(?Term) != conj;
    ?Gloss.lemma != signo|síntoma|tipo;
  ]

/// The brackets hold words that explain the noun before them, and are longer than it. "Cáncer (tipo raro)" is a limit.
pattern explains_noun(?Open, ?Start, ?End, ?Term) = [ explained_noun(?Term, ?Open) ]
  conditions = [
    ?Start.upos = NOUN|DET and not time_word(?Start);
    words(?Start .. ?End) > words(?Term .. ?Open);
    text(?Start .. ?End) = /^\p{Ll}[^\d%=]*$/;
  ]

/// The brackets say what an amount comes to: "80 mg (dos inyecciones de 40 mg)".
pattern explains_amount(?Open, ?Start, ?Amount) = [
  ?Amount { upos = NUM } ~ ?Unit { upos = NOUN|SYM|PROPN } ~ ?Open
] conditions = [
  ?Start.upos = NUM
    or ?Start.form = un|una
    or ?Start { form = como } ~ ?Count and ?Count.upos = NUM|DET;
  not ?Earlier { upos = NUM } ~ ?Link ~ ?Amount;
]

/// The brackets hold the acronym of the name before them, or the Spanish for a foreign one.
pattern explains_name(?Open, ?Start, ?End, ?Name) = [ glossed_name(?Name, ?Open) ]
  conditions = [
    text(?Start .. ?End) = /^\p{Lu}[^\d%=]*$/;
    ?Start.form = /^\p{Lu}{2}/ or not ?Name ~~ ?Of { form = de } ~~ ?Open;
  ]

/// The brackets close the sentence with the law that it rests on: "(artículo 4 de la Ley 5/2020)".
pattern cites_in_brackets(?Start, ?End) = [ ?End ~ last(root_of(?Start)) ]
  conditions = [
    lower(?Start.lemma) in legal_texts;
    text(?Start .. ?End) = /\d/;
  ]

/// The first word in a pair of brackets or dashes that is worth a sentence.
pattern in_brackets(?Open, ?Start, ?End) = [
  ?Open { opens = bracket|dash  bracketed != yes  pair-> ?End } ~ ?Start { upos != PUNCT }
] conditions = [
  open_to_frames(?Open);
  can_follow(?Start);
  not ?Start.role or ?Start.form = como;
  words(?Start .. ?End) >= 4;
  sub(words(root_of(?Start)), words(?Start .. ?End)) >= $least_rest;
  not ?Start ~~ root_of(?Start) ~~ ?End;
  resolving(?Start, ?End) or words(?Start .. ?End) >= 8;
]

action mark_bracket(?Start, ?End, ?frame) = [
  ?Start { reading = sequel  place = brackets  role = aside  frame = ?frame  end-> ?End }
  suggest(?Start, aside)
]

/// "Tome una dosis (su médico la fijará)" becomes "Tome una dosis. Su médico la fijará."
Synt<=>Synt bracketed_statement_out : kinds priority 5 kind aside
[
  leftside = [ in_brackets(?Open, ?Start, ?End) ]
  conditions = [ bracketed_statement(?Start, ?End); ]
  rightside = [ mark_bracket(?Start, ?End, none) ]
]

/// "Pagará la tasa (artículo 4 de la Ley 5/2020)" becomes "Pagará la tasa. Ver artículo 4 de la Ley 5/2020."
Synt<=>Synt citation_out : kinds priority 4 kind aside
[
  leftside = [ in_brackets(?Open, ?Start, ?End) ]
  conditions = [ cites_in_brackets(?Start, ?End); ]
  rightside = [ mark_bracket(?Start, ?End, see) ]
]

/// "Tome 80 mg (dos comprimidos de 40 mg)" becomes "Tome 80 mg. Aquí, 80 mg quiere decir dos comprimidos de 40 mg."
Synt<=>Synt amount_out : kinds priority 3 kind aside
[
  leftside = [
    in_brackets(?Open, ?Start, ?End)
    explains_amount(?Open, ?Start, ?Amount)
  ]
  rightside = [
    mark_bracket(?Start, ?End, means)
    ?Start { term-> ?Amount }
    if ?Start.form = como [ ?Start { reading = gloss } ]
  ]
]

/// "Lo dice la Agencia de Protección Ambiental (EPA, en inglés)" gives "El nombre Agencia… se abrevia EPA, en inglés."
Synt<=>Synt acronym_out : kinds priority 2 kind aside
[
  leftside = [
    in_brackets(?Open, ?Start, ?End)
    explains_name(?Open, ?Start, ?End, ?Name)
  ]
  rightside = [
    if ?End ~ last(root_of(?End))
      and text(?Start .. ?End) = /^\p{Lu}+,? (por sus? )?(siglas? )?en inglés\)$/ [
        mark_bracket(?Start, ?End, its_acronym)
        ?Start { reading = acronym }
      ] else if ?Start.form = /^\p{Lu}{2}/ [
        mark_bracket(?Start, ?End, abbreviated)
        ?Start { term-> ?Name }
      ] else [
        mark_bracket(?Start, ?End, means)
        ?Start { term-> ?Name }
      ]
  ]
]

/// "Causa disnea (falta de aire)" becomes "Causa disnea. Aquí, disnea quiere decir falta de aire."
Synt<=>Synt gloss_out : kinds priority 1 kind aside
[
  leftside = [
    in_brackets(?Open, ?Start, ?End)
    explains_noun(?Open, ?Start, ?End, ?Term)
  ]
  rightside = [
    only one gloss per ?Start
    mark_bracket(?Start, ?End, means)
    ?Start { term-> ?Term }
  ]
]
