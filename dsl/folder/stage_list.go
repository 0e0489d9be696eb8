package folder

import (
	"fmt"
	"path/filepath"
)

// maxRepeat limits a group's repeat count.
const maxRepeat = 100

// placement says where some stages go, with regard to an earlier one.
type placement string

const (
	atTheEnd placement = ""
	before   placement = "before"
	after    placement = "after"
	into     placement = "into" // their rules join that stage
)

// stageList is one member of `stages` in pipeline.toml: a single stage, or a table of several.
type stageList struct {
	names  []string
	repeat int // 0 unless they are a group
	place  placement
	anchor string // the stage that place refers to
}

var stageListForms = fmt.Sprintf(`a group is written { repeat = 3, stages = ["a.rl", "b.rl"] }, with a count up to %d and no group inside it, `+
	`and a place { before = "STAGE", stages = ["a.rl"] }, or with after or into`, maxRepeat)

// asStageList reads as much of an entry as it can, and reports whether that was all of it.
func asStageList(entry any) (list stageList, ok bool) {
	if name, ok := entry.(string); ok {
		return stageList{names: []string{name}}, true
	}
	table, _ := entry.(map[string]any)
	members, _ := table["stages"].([]any)
	for _, member := range members {
		if name, ok := member.(string); ok {
			list.names = append(list.names, name)
		}
	}
	understood := 1 // of the table's keys
	for _, place := range []placement{before, after, into} {
		if anchor, ok := table[string(place)].(string); ok && list.place == atTheEnd {
			list.place = place
			list.anchor = stageName(anchor)
			understood++
		}
	}
	if repeat, _ := table["repeat"].(int64); repeat >= 1 && repeat <= maxRepeat && list.place != into {
		list.repeat = int(repeat)
		understood++
	}
	return list, len(members) > 0 && len(list.names) == len(members) && understood > 1 && understood == len(table)
}

func isRuleFile(name string) bool { return filepath.Ext(name) == ".rl" }
