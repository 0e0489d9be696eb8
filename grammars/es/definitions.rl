// With --define, the pass over the document gives each term's first use a definition.
grammar definitions : copy

/// "Tiene 10 días hábiles." gains "Día hábil: Día que cuenta en un plazo…".
/// A word that is detached follows the tree that it left, so several definitions keep the order of their terms.
Synt<=>Synt define_term : definitions kind definition
[
  leftside = [ ?Term { definition = ?text } ]
  conditions = [
    // A split may have named the term again.
    not ?Earlier { definition = ?text } << ?Term;
  ]
  rightside = [
    ?Definition { form = ?text  upos = X }
    ?Term ~ ?Definition
    detach ?Definition
  ]
]
