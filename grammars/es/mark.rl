// Marks each part that could leave its sentence. select.rl chooses among them.
grammar mark : copy

import "splits/relatives.rl"
import "splits/daring.rl"
import "splits/participles.rl"
import "splits/gerunds.rl"
import "splits/appositions.rl"
import "splits/coordination.rl"
import "splits/orders.rl"
import "splits/objects.rl"
import "splits/reports.rl"
import "splits/links.rl"
import "splits/quotes.rl"
