// Write your rules here. To use the parent's patterns and actions, add: import "parent:FILE.rl"
grammar mine : copy
