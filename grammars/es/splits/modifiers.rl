// Participles, gerunds and appositions. They have no tense, so each is split only where its tense is known.

import "clauses.rl"
import "relatives.rl"

/// A participle that describes a noun, agrees with it and has a complement. AnCora tags it as an adjective.
pattern participle(?Noun, ?Participle) = [
  ?Noun { upos = NOUN|PROPN  amod|acl-> ?Participle { VerbForm = Part } }
] conditions = [
  describes(?Participle, ?Noun);
  words(?Participle) >= 4;
  number_of(?Noun, ?Participle.Number);
  gender_of(?Noun, ?Participle.Gender) or not gender_of(?Noun, ?any);
  not ?Participle aux|aux:pass|cop|mark|case|det|nsubj|conj-> ?Other;
]

/// The verb of a participle, as `participles` lists it.
pattern verb_of(?Participle, ?verb) = [ ?verb <- lemma_of(?Participle.form, VERB) ]

/// The tense of the main clause of a word's sentence.
pattern main_tense(?Word, ?tense) = [
  sentence_of(?Word, ?Root)
  finite(?Root, ?Verb)
  ?Verb { Mood = Ind  Tense = ?tense }
]

/// The sentence tells of the present or of today's news, and not of history.
pattern current(?Word) = [ main_tense(?Word, ?tense) ]
  conditions = [
    ?tense = Pres|Fut or sentence_of(?Word, ?Root) and ?Root
      _+-> ?Day { form = hoy|ayer|anoche|anteayer } or sentence_of(?Word, ?Root)
      and reporting(?Root) and not ?Root obl-> ?Year { form = /^1[0-9][0-9][0-9]$/ };
  ]

/// The tense of a state that holds at the time of its sentence.
pattern state_tense(?Word, ?tense) = [
  ?Word
  ?tense <- "Pres"
] conditions = [ current(?Word); ]
  or [
    ?Word
    ?tense <- "Imp"
  ] conditions = [
    not current(?Word);
    main_tense(?Word, ?main) and ?main = Past|Imp;
  ]

pattern says_when(?Participle, ?day) = [
  ?Participle _-> ?When
  ?day <- lower(?When.form)
]

/// The tense of a participle. A state takes that of its sentence, and a place stays where it is.
/// An event is past if it has a date or an author. "Hoy" in a sentence about the future is still to come.
pattern tense_of(?Participle, ?verb, ?tense) = [ state_tense(?Participle, ?tense) ]
  conditions = [
    participles::(?verb).aspect = state;
    not dated(?Participle);
  ] or [
    ?Participle
    ?tense <- "Pres"
  ] conditions = [
    participles::(?verb).aspect = place;
    not dated(?Participle);
  ] or [
    ?Participle
    ?tense <- "Past"
  ] conditions = [
    participles::(?verb).aspect = event;
    participles::(?verb).voice != se or active_with(?Participle, ?verb, ?Agent)
      or not ?Participle ~ ?By { lemma = por };
    dated(?Participle) or agent_of(?Participle, ?Agent) or main_tense(?Participle, Past);
    not main_tense(?Participle, Fut) or says_when(?Participle, ayer) or ?Participle
      _+-> ?Last { lemma = pasado };
    not ?Participle _+-> ?Coming { lemma = próximo|mañana|cada|anualmente|siempre };
  ] or [
    says_when(?Participle, hoy)
    ?tense <- "Pres"
  ] conditions = [
    participles::(?verb).aspect = event;
    main_tense(?Participle, Fut);
  ]

/// Who does what the participle says: a name, a person or a body, right after "por".
pattern agent_of(?Participle, ?Agent) = [
  ?Participle obj|obl|obl:agent|nmod-> ?Agent
  ?Agent case-> ?By { lemma = por }
] conditions = [ acts(?Agent); ]

/// The participle comes first in its phrase, or after one adverb.
pattern leads(?Participle, ?Start) = [ ?Start ]
  conditions = [ ?Start = ?Participle; ]
  or [ ?Start { upos = ADV } ~ ?Participle ]
  conditions = [ not lower(?Start.form) in negations; ]

/// "Vive en Luarca, situada en la costa" becomes "Vive en Luarca. Luarca está situada en la costa."
Synt<=>Synt participle_after_comma : participles kind participle
[
  leftside = [
    participle(?Noun, ?Participle)
    set_off(?Participle, ?Start, ?End)
    leads(?Participle, ?Start)
    verb_of(?Participle, ?verb)
    tense_of(?Participle, ?verb, ?tense)
  ]
  rightside = [
    ?Participle { split = participle  verb = ?verb  tense = ?tense
      about-> ?Noun
      start-> ?Start
      end-> ?End
    }
    ?Participle { needs = subject  voice = participles::(?verb).voice }
    each [
      leftside = [ active_with(?Participle, ?verb, ?Agent) ]
      rightside = [
        unset ?Participle.needs
        ?Participle { voice = active  agent-> ?Agent }
      ]
    ]
  ]
]

/// An agent that can be the subject of the active verb.
pattern active_with(?Participle, ?verb, ?Agent) = [ agent_of(?Participle, ?Agent) ]
  conditions = [
    participles::(?verb).active;
    not ?Agent _+-> ?Mark { upos = PUNCT|VERB };
    not ?Participle advmod-> ?Adverb { lemma = también };
    not (?Agent conj-> ?Other and not acts(?Other));
    ?Agent det-> ?Determiner or ?Agent.upos = PROPN;
  ]

/// "Ganó un concurso convocado por la Comisión". It may define its noun, so the default profile leaves it.
Synt<=>Synt participle_without_comma : participles kind participle_without_comma
[
  leftside = [
    participle(?Noun, ?Participle)
    closed_by(?Participle, ?End)
    verb_of(?Participle, ?verb)
    tense_of(?Participle, ?verb, ?tense)
  ]
  conditions = [
    first(?Participle) = ?Participle;
    not after_comma(?Participle, ?Start);
    introduced(?Noun);
    ?End.form = ".";
  ]
  rightside = [
    ?Participle { split = participle  verb = ?verb  tense = ?tense
      about-> ?Noun
      start-> ?Participle
      end-> ?End
    }
    ?Participle { needs = subject  voice = participles::(?verb).voice }
    each [
      leftside = [ active_with(?Participle, ?verb, ?Agent) ]
      rightside = [
        unset ?Participle.needs
        ?Participle { voice = active  agent-> ?Agent }
      ]
    ]
  ]
]

/// A gerund after a comma that ends the sentence, and tells of something that follows from the main clause.
pattern closing_gerund(?Root, ?Clause, ?Gerund, ?End) = [
  ?Root advcl-> ?Clause
  set_off(?Clause, ?Gerund, ?End)
  ?Gerund { VerbForm = Ger }
] conditions = [
  main_clause(?Root);
  ?End.form = ".";
  sure(?Clause, 50);
  not negated(?Root) and not reports_before(?Root, ?Gerund);
  not ?Root aux-> ?Auxiliary { lemma != ser };
  not ?Clause conj-> ?Other { VerbForm != Ger };
  not (?Gerund << ?And { upos = CCONJ } and ?And ~ ?Next { VerbForm = Ger }
    and not ?Clause conj-> ?Next);
]

/// "El río se desbordó, causando daños" becomes "El río se desbordó. Esto causó daños."
Synt<=>Synt gerund_of_result : gerunds kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End)
    main_tense(?Root, ?tense)
  ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = result;
    not has_subject(?Clause);
    not reflexive(?Clause);
  ]
  rightside = [
    ?Clause { split = gerund  connective = this  tense = ?tense  number = Sing
      start-> ?Gerund
      end-> ?End
    }
  ]
]

/// "El club ganó la final, logrando su primer título" becomes "… El club logró su primer título."
Synt<=>Synt gerund_of_sequel : gerunds kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End)
    finite(?Root, ?Verb)
    ?Verb { Mood = Ind  Tense = ?tense }
  ]
  conditions = [
    gerunds::(?Gerund.lemma).tells = sequel or ?Gerund.lemma = ser and ?tense = Past
      and ?Gerund ~ ?Clause and ?Clause { VerbForm = Part  Number = ?Verb.Number };
    not (subject_of(?Root, ?Subject) and not acts(?Subject))
      or ?Gerund.lemma = ser|convertir|alcanzar|llegar|recibir|quedar|pasar;
    not has_subject(?Clause);
    not impersonal(?Root) and (has_subject(?Root) or not reflexive(?Root));
    not reflexive(?Clause) or ?Clause.lemma in pronominal;
    ?Verb.Person = 3;
  ]
  rightside = [
    ?Clause { split = gerund  tense = ?tense  number = ?Verb.Number
      start-> ?Gerund
      end-> ?End
    }
    each [
      leftside = [ subject_of(?Root, ?Subject) ]
      rightside = [ ?Clause { needs = subject  about-> ?Subject  optional = yes } ]
    ]
  ]
]

/// "Tiene tres ríos, siendo el Ebro el mayor" becomes "Tiene tres ríos. El Ebro es el mayor."
Synt<=>Synt gerund_with_subject : gerunds kind gerund
[
  leftside = [
    closing_gerund(?Root, ?Clause, ?Gerund, ?End)
    main_tense(?Root, ?tense)
    ?Clause nsubj-> ?Subject
    number_of(?Subject, ?number)
  ]
  conditions = [
    ?Gerund.lemma = ser|destacar|quedar;
    sure(?Subject, 70);
    not ?Subject conj-> ?Other;
    ?Gerund ~ first(?Subject);
  ]
  rightside = [
    ?Clause { split = gerund  tense = ?tense  number = ?number
      start-> ?Gerund
      end-> ?End
      inverted = yes
    }
  ]
]

/// "Ana Gil, directora del museo, abrió el acto" becomes "Ana Gil es directora del museo. Ana Gil abrió el acto."
Synt<=>Synt title_after_name : appositions kind apposition
[
  leftside = [
    ?Name { upos = PROPN  appos-> ?Title { upos = NOUN } }
    set_off(?Title, ?Start, ?End)
    state_tense(?Name, ?tense)
  ]
  conditions = [
    sure(?Title, 70);
    words(?Title) >= 4;
    ?Title.lemma in people or ?Title.lemma in titles or ?tense = Pres and ?Title
      det-> ?Article { lemma = uno|un };
    not ?Title case|cc|mark|advmod-> ?Other;
    not ?Title acl|acl:relcl-> ?Clause { VerbForm = Fin } or ?Title.lemma in people;
    not label(?Name) = conj|appos|nmod|flat and not ?Name conj-> ?Next;
    not ?Title.lemma in addresses;
    number_of(?Title, ?number) and number_of(?Name, ?number);
  ]
  rightside = [
    ?Title { split = apposition  needs = subject  tense = ?tense
      about-> ?Name
      start-> ?Start
      end-> ?End
    }
  ]
]

/// "La directora del museo, Ana Gil, abrió el acto" becomes "Ana Gil es la directora del museo. Ana Gil abrió el acto."
Synt<=>Synt name_after_title : appositions kind apposition
[
  leftside = [
    ?Root
      nsubj-> ?Title { upos = NOUN  lemma in people
        det-> ?Article { Definite = Def }
        appos-> ?Name { upos = PROPN }
      }
    set_off(?Name, ?Start, ?End)
    state_tense(?Title, ?tense)
  ]
  conditions = [
    main_clause(?Root);
    sure(?Name, 70);
    ?Article = first(?Root);
    ?End << ?Root and (?End = last(?Title) or last(?Title) ~ ?End);
    ?Title.Number != Plur;
    words(?Article .. ?Start) >= 6;
    not ?Title conj-> ?Other { det-> ?Own };
    not ?Name _-> ?More { upos != PROPN|PUNCT|ADP } and not ?Name _+-> ?Nickname { quoted = yes };
    not (?Article << ?Comma { form = "," } and ?Comma << ?Start and not ?Comma ~ ?Start);
  ]
  rightside = [
    ?Title { split = apposition  tense = ?tense
      about-> ?Name
      start-> ?Article
      end-> ?End
      inverted = yes
    }
  ]
]
