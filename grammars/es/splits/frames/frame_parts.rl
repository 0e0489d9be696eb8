// Opens a change for each part that may leave, gives it its frame, and says what the editor must check.
grammar frame_parts : copy

import "sources.rl"
import "adjuncts.rl"
import "limits.rl"
import "sequels.rl"
import "brackets.rl"
import "titles.rl"
import "definitions.rl"
import "announcements.rl"
