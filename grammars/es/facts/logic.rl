// Negations, conditions, exceptions, duties and permissions. These facts have no value: they are
// told apart by the words that follow them.
grammar logic : copy

import "shared.rl"

/// A word or phrase of the dictionary. The longest wins, so "si bien" is no condition.
Synt<=>Synt marker
[
  leftside = [ ?First .. ?Last in markers by form|lemma as ?key ]
  // "el poder" and "un deber" are no verbs.
  conditions = [ not (?First.upos = NOUN|PROPN and ?key = poder|deber); ]
  rightside = [
    only one marker per ?Last
    if markers::(?key).kind [ ?Last { fact = markers::(?key).kind  from = position(?First) } ]
    if markers::(?key).implies [ imply(?Last, markers::(?key).implies) ]
    if markers::(?key).excludes [ ?Last { excludes = markers::(?key).excludes } ]
    if markers::(?key).kind = condition|exception [ ?Last { brings = yes } ]
    if markers::(?key).restricts [
      ?Last { restricts = markers::(?key).restricts  from = position(?First) }
    ]
    if markers::(?key).optional [ ?Last { optional = yes } ]
    if markers::(?key).hints [ ?Last { hints = markers::(?key).hints } ]
    if markers::(?key).kind and not markers::(?key).lexical or markers::(?key).restricts [
      ?First { grammatical = yes }
      ?Last { grammatical = yes }
      each [ leftside = [ ?First << ?Word << ?Last ]  rightside = [ ?Word { grammatical = yes } ] ]
    ]
  ]
]

stage context

/// Makes a fact optional: it still answers for one of the other text.
action weaken(?Word, ?kinds) = [
  unset ?Word.fact, ?Word.excludes
  ?Word { hints = ?kinds }
]

/// "No puede fumar" and "no debe fumar" forbid alike, and the negation is the fact.
Synt<=>Synt negated_modal
[
  leftside = [
    ?Modal { fact = duty|permission }
    negated(?Modal)
  ]
  rightside = [
    unset ?Modal.fact, ?Modal.excludes
    imply(?Modal, "duty permission")
  ]
]

pattern negated(?Modal) = [ ?Not { fact = negation } << ?Modal ]
  conditions = [
    sub(?Modal.from, position(?Not)) <= 3;
    not (?Not << ?Word { upos = VERB|PUNCT  grammatical != yes } << ?Modal);
  ]

/// "Deberá hacerlo por escrito" repeats the duty of the sentence that it was split from.
Synt<=>Synt repeated_modal
[
  leftside = [ ?Modal { fact = duty|permission } ~ ?Do { form = hacer } ~ ?It { form = lo } ]
  rightside = [ ?Modal { brings = yes } ]
]

/// "Debe dinero" and "más del que debe" state no duty: no verb follows.
Synt<=>Synt owing priority 1
[
  leftside = [ ?Modal { fact = duty  lemma = deber } ]
  conditions = [ not opens_verb(?Modal) and not ?Modal << ?Colon { form = ":" }; ]
  rightside = [ unset ?Modal.fact, ?Modal.excludes ]
]

/// An infinitive follows in the same clause, or after an aside: "debe, en su caso, pagar".
pattern opens_verb(?Modal) = [ ?Modal << ?Verb { form = /(?i)[aeií]r$/ } ]
  conditions = [
    not ?Modal ~ ?Next { upos = DET };
    not ?Modal << ?Other { VerbForm = Fin } << ?Verb or ?Modal ~ ?Comma { form = "," };
  ]

/// A modal that is only supposed sets no duty and gives no leave: "si es necesario", "los gastos que deba pagar", "para poder votar".
Synt<=>Synt supposed_modal
[
  leftside = [ ?Modal { fact = duty|permission } ]
  conditions = [ supposed(?Modal); ]
  rightside = [ weaken(?Modal, ?Modal.fact) ]
]

pattern supposed(?Modal) = [ ?Modal { form = poder|deba|deban|pueda|puedan|pudiera|pudieran } ]
  or [ ?Verb { form = tener|tenga|tengan } ~ ?Modal { form = derecho } ]
  or [ ?If { form = si|Si } ~ ?Modal { fact = permission } ]
  or [ ?If { form = si|Si } ~ ?Be { lemma = ser } ~ ?Modal ]
  or [ ?Be { lemma = ser  Mood = Sub } ~ ?Modal ]

/// "Puede ser un pago" says what may be so, and frees nobody from a duty.
Synt<=>Synt possibility
[
  leftside = [ ?Modal { fact = permission } ~ ?Be { form = ser } ~ ?Next { VerbForm != Part } ]
  rightside = [ unset ?Modal.excludes ]
]

/// "En caso contrario" says "si no".
Synt<=>Synt otherwise
[
  leftside = [ ?First .. ?Last in markers as ?key ]
  conditions = [ markers::(?key).otherwise; ]
  rightside = [
    ?First { fact = condition  to = position(?Last)  brings = yes }
    ?Last { fact = negation  from = position(?First) }
  ]
]

/// "Ni" only carries a negation on.
Synt<=>Synt nor
[
  leftside = [ ?Not { fact = negation } << ?Nor { form = ni } ]
  rightside = [ ?Nor { optional = yes } ]
]

/// The "nada" of "no tome nada" repeats the "no". The "nadie" of "no llega o nadie lo pide" does not.
Synt<=>Synt negative_concord
[
  leftside = [
    ?Not { fact = negation }
      << ?Second { fact = negation  form = /^(nunca|jamás|nad|ning|caso|modo|concepto)/ }
  ]
  conditions = [
    not ?Link { upos = CCONJ|SCONJ } ~ ?Second and not ?Link { form = que } ~ ?Second;
    not ?Not << ?Mark { form = ","|";"|":" } << ?Second;
  ]
  rightside = [ unset ?Second.fact, ?Second.hints ]
]

/// "Sea grave o no" denies nothing.
Synt<=>Synt either_way
[
  leftside = [
    ?Or { form = o } ~ ?No { fact = negation  form = no } ~ ?Next { upos != VERB|AUX|PRON }
  ]
  rightside = [ weaken(?No, negation) ]
]

/// "No, no duele" denies one thing.
Synt<=>Synt answer
[
  leftside = [ ?No { fact = negation  form = No } ~ ?Mark { form = ","|"." } ]
  rightside = [ weaken(?No, negation) ]
]

/// "Pregunte si puede ir" sets no condition.
Synt<=>Synt indirect_question
[
  leftside = [ ?Verb { lemma in asking_verbs } ~ ?If { form = si  fact = condition } ]
  rightside = [ weaken(?If, condition) ]
]

/// "Cuando lo pida" is a condition, and "cuando lo pidió" is not.
Synt<=>Synt when_with_subjunctive
[
  leftside = [ ?When { form = /^[Cc]uando$/  fact != /./ } << ?Verb { Mood = Sub } ]
  conditions = [ not ?When << ?Earlier { VerbForm = Fin } << ?Verb; ]
  rightside = [ ?When { fact = condition  brings = yes  from = position(?When) } ]
]

/// A clause that says which ones are meant is a condition in all but name: "los locales que tengan terraza".
Synt<=>Synt defining_clause
[
  leftside = [
    ?Before { upos = NOUN|ADJ|PRON } ~ ?That { form = que  PronType = Rel }
      << ?Verb { VerbForm = Fin }
  ]
  conditions = [
    not ?That << ?Earlier { VerbForm = Fin } << ?Verb;
    ?Verb.Mood = Sub or ?Before.upos = NOUN and ?Before.Number = Plur;
  ]
  rightside = [ ?That { restricts = condition  optional = yes  implies = exception } ]
]

/// The second half of "si vive aquí y tiene hijos" is a condition of its own.
Synt<=>Synt joined_condition
[
  leftside = [ ?If { fact = condition } << ?And { form = y|e } << ?Verb { VerbForm = Fin } ]
  conditions = [
    not ?If << ?Mark { form = ","|";"|":" } << ?Verb;
    not ?And << ?Other { upos = VERB|AUX|SCONJ|CCONJ } << ?Verb;
  ]
  rightside = [ ?And { restricts = condition  optional = yes } ]
]

/// A phrase that opens a sentence may set its condition: "Con un uso prolongado, hay riesgo", "Acabado el plazo, se archiva".
Synt<=>Synt opening_circumstance
[
  leftside = [ ?Word ]
  conditions = [
    position(?Word) = 1;
    not ?Word.grammatical;
    ?Word.form = Con|Ante|Tras or ?Word.VerbForm = Part and ?Word ~ ?Article { upos = DET };
  ]
  rightside = [ ?Word { restricts = condition  optional = yes } ]
]

/// "todos los días menos el lunes", but not "menos dinero".
Synt<=>Synt all_but
[
  leftside = [ ?But { form = /^[Mm]enos$/  grammatical != yes } ~ ?Next ]
  conditions = [
    not ?Before { form = el|lo|o|a } ~ ?But;
    ?Next.form = el|la|los|las|en|si|cuando|para|a|con
      or ?Comma { form = "," } ~ ?But and ?Next.upos != ADJ|ADV|ADP;
  ]
  rightside = [
    ?But { fact = exception  brings = yes  from = position(?But)  hints = negation }
    imply(?But, condition)
  ]
]

/// An order, and the future of a law, may stand for a duty: "firme aquí", "el alumno firmará". They leave no choice.
Synt<=>Synt order
[
  leftside = [ ?Verb { upos = VERB|AUX  grammatical != yes } ]
  conditions = [ is_order(?Verb) or ?Verb.Tense = Fut; ]
  rightside = [
    imply(?Verb, duty)
    if not ?Not { fact = negation } ~ ?Verb [ ?Verb { excludes = permission } ]
  ]
]

/// An order to "usted" has the form of a subjunctive.
pattern is_order(?Verb) = [ ?Verb ]
  conditions = [
    ?Verb.Mood = Imp
      or position(?Verb) = 1
      or ?Verb.Mood = Sub and label(?Verb) != /^(acl|advcl|aux|cop)/
        and not ?That { form = que } << ?Verb;
  ]

/// "ilegal" may stand for "no legal".
Synt<=>Synt negative_prefix
[
  leftside = [ ?Word { upos = ADJ  hints != /./  lemma = /^(in|im|ir|il|des)/ } ]
  conditions = [
    lemma_of(replace(?Word.lemma, /^(in|im|des|i)/, ""), ADJ);
    not ?Word.lemma in markers;
  ]
  rightside = [ ?Word { hints = negation } ]
]

stage terms

/// Sentences are aligned by the stems of their content words, so "solicitar" meets "solicitud".
Synt<=>Synt term
[
  leftside = [
    ?Word { upos = NOUN|PROPN|VERB|ADJ|ADV|NUM  grammatical != yes }
    ?lemma <- lower(?Word.lemma ?? ?Word.form)
  ]
  conditions = [ not ?lemma in empty_words; ]
  rightside = [
    ?Word {
      term = ?Word.number
        ?? replace(plain_terms::(?lemma) ?? ?lemma,
          /^(\d.*|.{3,5}?)(?:[aei]r|[aeo]s?|ad[oa]s?|ación)$|^(.{1,5}).*$/, "$1$2")
    }
  ]
]

/// What a marker applies to ends with its clause. After a colon it goes on into the items of a list.
Synt<=>Synt clause_end
[
  leftside = [ ?Word { form = ","|";"|"."|":"|"("|")"|pero|porque|aunque|si|cuando|salvo|excepto } ]
  rightside = [
    if ?Word.form = ":" [
      ?Word { ends = lead_in }
    ] else [
      ?Word { ends = clause }
    ]
  ]
]
