package transducer

import (
	"encoding/binary"

	"example.org/llano/dsl/resolve"
	"example.org/llano/dsl/syntax"
	"example.org/llano/engine/budget"
	"example.org/llano/engine/clash"
	"example.org/llano/engine/edit"
	"example.org/llano/engine/graph"
	"example.org/llano/engine/matcher"
	"example.org/llano/engine/record"
)

// candidate is a match with what it would do.
type candidate struct {
	clash.Candidate
	match matcher.Match
	// Its new nodes are those from firstNew up to endNew.
	firstNew, endNew int
	// editsDeleted is set if it edits a word that an earlier round deleted.
	editsDeleted bool
	change       *record.Change
	// doubts names those that it raises.
	doubts []string
}

// draft reads the rightsides of a round's matches into effects.
type draft struct {
	*matcher.Matcher
	// current is the match being read, or nil.
	current *candidate
	// copies gives the index in the round's base of each source node. It is nil while they are the same.
	copies []int
	// nextNew is the index of the round's next new node.
	nextNew   int
	postponed []postponed
	// within is the named action that is being read, or nil.
	within *syntax.Action
}

// postponed is an action with the bindings that held where it stood.
type postponed struct {
	action   action
	bindings matcher.Snapshot
}

// read runs a match's rightside, and so lists its effects.
func (d *draft) read(c *candidate, actions []action) {
	d.current = c
	d.postponed = d.postponed[:0]
	c.firstNew = d.nextNew
	d.Restore(c.Rule.Variables, &c.match)
	d.run(actions)
	for _, late := range d.postponed {
		d.RestoreSnapshot(late.bindings)
		late.action(d)
	}
	c.match.Trail = d.Trail()
	c.endNew = d.nextNew
	d.current = nil
}

func (d *draft) run(actions []action) {
	for _, act := range actions {
		act(d)
	}
}

func (d *draft) postpone(act action) {
	d.Budget.Spend(budget.StepsPerMatch)
	d.postponed = append(d.postponed, postponed{action: within(d.within, act), bindings: d.Snapshot()})
}

// newNode binds a variable to a new node, and returns its index.
func (d *draft) newNode(v *resolve.Variable) int {
	node := d.nextNew
	d.nextNew++
	d.Bind(v, node)
	return node
}

// find returns the index in the base of a node to write to.
func (d *draft) find(node *matcher.Node) int { return d.inBase(node.Side, node.Find(d.Matcher)) }

// inBase returns the index that a node of any side has in the base.
func (d *draft) inBase(side resolve.Side, i int) int {
	if d.copies == nil || side != resolve.Source {
		return i
	}
	if d.copies[i] == graph.None {
		d.current.editsDeleted = true
		return 0 // the match will not be judged
	}
	return d.copies[i]
}

// unknown stands for a missing value, so that the match still claims what it would have set.
const unknown = "\x00"

// require returns a value that the rightside cannot do without.
func (d *draft) require(value *matcher.Value) string {
	if d.Budget.Exhausted() {
		return unknown
	}
	if text, ok := value.Get(d.Matcher); ok {
		return text
	}
	if d.current.Missing == "" {
		d.current.Missing = value.Describe(d.Matcher) + ", " + d.current.Rule.Place(value.Syntax.Position())
	}
	return unknown
}

// emit adds an effect. A later statement about the same attribute, comment or governor replaces an earlier one.
func (d *draft) emit(effect edit.Effect) {
	effect.Action = d.within
	d.Budget.Spend(budget.StepsPerMatch)
	d.Budget.SpendText(len(effect.Name) + len(effect.Value))
	effects := d.current.Effects
	if effect.Op == record.Set || effect.Op == record.Comment || replacesGovernor(&effect) {
		d.Budget.Spend(len(effects) / 8)
		for i := range effects {
			if overrides(&effect, &effects[i]) {
				effects[i] = effect
				return
			}
		}
	}
	d.current.Effects = append(effects, effect)
}

func replacesGovernor(effect *edit.Effect) bool {
	return effect.Op == record.Attach || effect.Op == record.Detach
}

func overrides(later, earlier *edit.Effect) bool {
	switch {
	case later.Node != earlier.Node:
		return false
	case later.Op == record.Set || later.Op == record.Comment:
		return earlier.Op == later.Op && earlier.Name == later.Name
	}
	return replacesGovernor(earlier)
}

// Attribute returns what the match being read has set on a node, if it has.
func (d *draft) Attribute(side resolve.Side, node int, name string) (string, bool) {
	if d.current == nil {
		return "", false
	}
	node = d.inBase(side, node)
	for i := range d.current.Effects {
		if effect := &d.current.Effects[i]; effect.Op == record.Set && effect.Node == node && effect.Name == name {
			return effect.Value, true
		}
	}
	return "", false
}

// appendSignature appends bytes that are the same for two matches just if their effects are.
func (c *candidate) appendSignature(key []byte) []byte {
	for i := range c.Effects {
		effect := &c.Effects[i]
		key = append(key, byte(effect.Op), byte(effect.Edge), byteOf(effect.After), byteOf(effect.AtWord))
		key = c.appendNode(key, effect.Node)
		key = c.appendNode(key, effect.Other)
		key = binary.AppendVarint(key, int64(len(effect.Words)))
		for _, word := range effect.Words {
			key = c.appendNode(key, word)
		}
		key = append(key, effect.Name...)
		key = append(key, 0)
		key = append(key, effect.Value...)
		key = append(key, 0)
	}
	return key
}

// appendNode numbers the match's own new nodes -2, -3…, so that they equal those of another match.
func (c *candidate) appendNode(key []byte, i int) []byte {
	if c.firstNew <= i && i < c.endNew {
		i = -2 - (i - c.firstNew)
	}
	return binary.AppendVarint(key, int64(i))
}

func byteOf(b bool) byte {
	if b {
		return 1
	}
	return 0
}
