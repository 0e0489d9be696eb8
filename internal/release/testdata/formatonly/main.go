// Command formatonly uses nothing of llano but the formatter.
package main

import (
	"fmt"

	"example.org/llano/dsl"
)

func main() { fmt.Println(dsl.Format("a.rl", "pattern any(?X)=[?X]")) }
