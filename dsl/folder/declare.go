package folder

import (
	"maps"
	"slices"

	"example.org/llano/dsl/ud"
	"example.org/llano/internal/base/diag"
)

// declare adds a file's declarations to the folder's, after those of the files that it includes.
func (l *load) declare(file tomlFile, d Declarations) {
	all := &l.folder.Config.Declarations
	for _, name := range d.Include {
		l.include(file.resolve(name), file.locate(name))
	}
	for _, name := range d.Dictionaries {
		path := file.resolve(name)
		if !slices.Contains(all.Dictionaries, path) {
			all.Dictionaries = append(all.Dictionaries, path)
			l.startDictionary(path, file.locate(name))
		}
	}

	l.checkNames(file, d)
	all.Labels = append(all.Labels, d.Labels...)
	all.Links = append(all.Links, d.Links...)
	all.Scratch = slices.Concat(all.Scratch, d.Scratch, d.Lasting)
	all.Lasting = append(all.Lasting, d.Lasting...)
	addValues(all.Attributes, d.Attributes)
	addValues(all.Features, d.Features)
	maps.Copy(all.Kinds, d.Kinds)
	maps.Copy(all.Doubts, d.Doubts)
	l.declareReview(file, d)
	for name, profile := range d.Profiles {
		all.Profiles[name] = all.Profiles[name].extendedBy(profile)
		if profile.Extends != "" {
			l.profileBases[name] = file.locateString(profile.Extends)
		}
		for _, skipped := range profile.Skip {
			l.folder.skips[skipped] = file.locateString(skipped)
		}
		for _, kind := range profile.Suggest {
			l.folder.suggested[kind] = file.locateString(kind)
		}
	}
}

// include adds the declarations of a file that is named at from, unless it has been included before.
func (l *load) include(path string, from diag.Pos) {
	if slices.Contains(l.folder.Config.Include, path) {
		return
	}
	l.folder.Config.Include = append(l.folder.Config.Include, path)
	var included Declarations
	if file, ok := l.readTOML(path, from, &included); ok {
		l.declare(file, included)
	}
}

// checkNames reports the scratch attributes and the links whose names have another meaning.
func (l *load) checkNames(file tomlFile, d Declarations) {
	for _, name := range slices.Concat(d.Scratch, d.Lasting) {
		if slices.Contains(ud.Columns, name) {
			l.faults.Errorf(file.locateString(name), "%s is a column of every word, so it cannot be scratch", name)
		}
	}
	for _, name := range d.Links {
		// UD has ref only in enhanced graphs, so no tree does.
		if slices.Contains(ud.Inventory().Labels, name) && name != "ref" {
			l.faults.Errorf(file.locateString(name), "%s is a label of the tree, so it cannot be a link; choose another name", name)
		}
	}
}

func addValues(all, added map[string][]string) {
	for name, values := range added {
		all[name] = append(all[name], values...)
	}
}

// extendedBy returns the profile with the lists of a later one of its name, and with its method and warning if it has them.
func (p Profile) extendedBy(later Profile) Profile {
	p.Skip = append(p.Skip, later.Skip...)
	p.Suggest = append(p.Suggest, later.Suggest...)
	if later.Extends != "" {
		p.Extends = later.Extends
	}
	p.Run = append(p.Run, later.Run...)
	if later.Width != 0 {
		p.Width = later.Width
	}
	if later.Warning != nil {
		p.Warning = later.Warning
	}
	if later.Method != "" {
		p.Method = later.Method
	}
	return p
}
