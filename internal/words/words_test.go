package words_test

import (
	"testing"
	"time"

	"github.com/steplab/steplab/internal/words"
)

func TestWords(t *testing.T) {
	months := []time.Month{1, 2, 3}
	for _, c := range [][2]string{
		{words.Count(0, "frame"), "0 frames"},
		{words.Count(1, "frame"), "1 frame"},
		{words.List(months, 3), "January, February, March"},
		{words.List(months, 1), "January, and 2 more"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
