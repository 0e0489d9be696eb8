package folder

import (
	"maps"
	"slices"

	"example.org/llano/internal/base/diag"
)

// extendProfiles gives each profile the options of those that it extends. It runs last, so that
// a kind which any file holds back in one profile is held back in those too.
func (l *load) extendProfiles() {
	declared := maps.Clone(l.folder.Config.Profiles)
	for name, pos := range l.profileBases {
		whole := declared[name]
		visited := []string{name}
		for base := whole.Extends; base != ""; base = declared[base].Extends {
			if _, found := declared[base]; !found && base != DefaultProfile {
				l.faults.Errorf(pos, "there is no profile named %s%s", base, diag.Suggest(base, maps.Keys(declared)))
			}
			if slices.Contains(visited, base) {
				l.faults.Errorf(pos, "the profile %s extends itself", base)
				break
			}
			visited = append(visited, base)
			whole = Profile{}.extendedBy(declared[base]).extendedBy(whole)
		}
		l.folder.Config.Profiles[name] = whole
	}
}
