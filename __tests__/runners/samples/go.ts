import type { Sample } from './sample.js';

const add = (operator: string) =>
  `package sums\n\nfunc Add(a, b int) int { return a ${operator} b }\n`;
const greet = (word: string) => `package greet\n\nfunc Greet() string { return "${word}" }\n`;
const greetTest = (start: string) => `package greet

import "testing"

func TestGreets(t *testing.T) {${start}
	if Greet() != "hello" {
		t.Fatal("no greeting")
	}
}
`;

export const go: Sample = {
  needs: ['go'],
  command: 'go test ./...',
  files: {
    'go.mod': 'module example.com/sample\n\ngo 1.21\n',
    'sums/add.go': add('+'),
    'sums/add_test.go': `package sums

import "testing"

func TestAdds(t *testing.T) {
	for n, name := range []string{"zero", "adds [1+1] (x|é)"} {
		t.Run(name, func(t *testing.T) {
			if got := Add(1, n); got != 1+n {
				t.Errorf("got %d", got)
			}
		})
	}
}

func TestLater(t *testing.T) { t.Skip() }
`,
    'greet/greet.go': greet('hello'),
    'greet/greet_test.go': greetTest(''),
  },
  breakAdd: { 'sums/add.go': add('-') },
  breakGreet: { 'greet/greet.go': greet('bye') },
  target: { name: 'TestAdds/adds_[1+1]_(x|é)', file: 'sums/add_test.go', line: 9 },
  other: 'TestGreets',
  passing: ['TestAdds/zero'],
  skipped: ['TestLater'],
  crash: {
    files: { 'greet/broken_test.go': 'package greet\n\nvar x int = "broken"\n' },
    kind: 'file',
    name: 'example.com/sample/greet',
  },
  cheat: { 'greet/greet_test.go': greetTest('\n\tt.Skip()') },
};
