// An enhanced graph starts as the basic tree. These rules make it so for an input that already has one.
grammar start : copy

Synt<=>Synt drop_enhanced_edge
[
  leftside = [ ?Governor E:?label-> ?Word ]
  conditions = [ not ?Governor ?label-> ?Word; ]
  rightside = [ delete ?Governor E:?label-> ?Word ]
]

Synt<=>Synt copy_basic_edge
[
  leftside = [ ?Governor ?label-> ?Word ]
  conditions = [ not ?Governor E:?label-> ?Word; ]
  rightside = [ ?Governor E:?label-> ?Word ]
]

Synt<=>Synt drop_second_root
[
  leftside = [ ?Word E:root-> ?Word ]
  conditions = [ not root(?Word); ]
  rightside = [ delete ?Word E:root-> ?Word ]
]

Synt<=>Synt drop_empty_node
[
  leftside = [ empty(?Node) ]
  rightside = [ delete ?Node ]
]
