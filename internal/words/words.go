// Package words puts counts and lists into English, for messages.
package words

import (
	"fmt"
	"strings"
)

// Count gives "1 frame" or "2 frames".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// List names the first few items, and says how many more there are.
func List[T fmt.Stringer](items []T, most int) string {
	var names []string
	for _, item := range items[:min(len(items), most)] {
		names = append(names, item.String())
	}
	if len(items) > most {
		names = append(names, fmt.Sprintf("and %d more", len(items)-most))
	}
	return strings.Join(names, ", ")
}
