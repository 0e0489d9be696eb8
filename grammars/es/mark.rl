// Marks each part that could leave its sentence. select.rl chooses among them.
grammar mark : copy

import "splits/relatives.rl"
import "splits/modifiers.rl"
import "splits/coordination.rl"
import "splits/links.rl"
