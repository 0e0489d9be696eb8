// Every construct of the language, in the layout of llano fmt.
grammar todo : copy

import "patterns.rl"

/// A finite verb.
pattern finito(?V) = [ ?V { VerbForm = Fin } ]
  conditions = [ not ?V.quoted; ]
  or [ ?V { aux|cop-> ?A { VerbForm = Fin } } ]

/// "Ana compra pan y vende leche" becomes two sentences.
/// The subject is repeated.
Synt<=>Synt partición : coordinación priority -2 kind verb_coordination
[
  leftside = [
    ?First { upos = VERB  Number = ?n
      nsubj-> ?Subject
      conj-> ?Second { upos = VERB  Number = ?n  Mood = Ind } // only the indicative
    }
  ]
  conditions = [
    root(?First);
    not ?Second nsubj-> ?Own;
  ]
  rightside = [
    detach ?Second
    clone ?Subject as ?Copy without acl|appos
    attach ?Copy to ?Second as nsubj
    move ?Copy before ?Second
    each [ leftside = [ ?Second { cc-> ?And { lemma = y } } ]  rightside = [ delete ?And ] ]
  ]
]

Synt<=>Synt disabled tests
[
  leftside = [
    ?Niño { PronType = Int,Rel|Dem  Number[psor] != Sing  form = /^a[/]\/b/|"\""  lemma = and
      lemma in verbos::decir.formas
      acl:relcl|/^obl/+-> ?Y
      _*-> ?Z { ~ ?W }
      ?r-> ?Q { in = in  kind in tipos }
    }
    ?C { ?M { n = -1  x = 3.5 } }
    ?A << ?B { upos = NOUN } ~ last(?Y)
    ?W = first(?A)
    ?L <- léxico::(?Y.lemma).gp.1.2
    entre(?Y, "a b", 3)
  ]
  conditions = [
    ?Y.a and not (?Y.b or ?Z.c = or) or words(?Y .. ?Z) >= 3;
    first(?Y).upos = PUNCT|SYM;
    first(last(?Y)) { lemma = que };
    ?Y << ?Z;
    ?Y != ?Z;
    (?Y.a ?? b) = c;
    ?Y.n < -1;
    ?Y obj-> ?O det-> ?D;
    lower(?Y.form) in nombres;
    léxico::(?Y.lemma).plural;
    now() = 1;
  ]
  rightside = [
    ?New { form = inflect(?New)  lemma = ?Y.lemma ?? concat("a", lower(?Z.form)) }
    ?New ~ ?Y
    unset ?Y.mark
    delete word ?Z
    delete first(?A) .. last(?B)
    move word ?W after word ?Q
    clone word ?Y as ?Y2
    clone ?Y as ?Y3 without ?A, ?B, acl:relcl|/^ob/
    fuse ?A ?B as "del"
    flag ?A .. ?B as passive
    cerrar(?Y, ".")
    refuse
  ]
]

Sem<=>DSynt abstract mate
[
  leftside = [ ?Xl { 1-> ?Yl } ]
  rightside = [
    rc:?Xr { rc:<=> ?Xl  rc:pos = V
      léxico::(?Xl.lex).gp.(?r)-> ?Yr { <=> ?Yl }
      rc:I-> rc:?Zr
    }
    ?Yr ATTR-> ?Wr
  ]
  correspondence = [ ?Yl <=> ?Wr ]
]

/// Ends a phrase with a sign.
action cerrar(?Head, ?sign) = [
  ?Head { punct-> ?Stop { form = ?sign } }
  move ?Stop after ?Head
]
