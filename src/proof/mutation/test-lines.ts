import { violationOf, type Violation } from '../../formats/audit.js';
import { testsAmong, unitsOf, type Version } from '../rules/test-code.js';
import { quote } from '../rules/wording.js';
import type { Mark } from '../../syntax/marks.js';
import type { Unit } from '../../syntax/outline.js';
import { textOf } from '../../syntax/source-file.js';

const BLANK_OR_COMMENT = /^\s*($|\/\/|\/?\*|#(?!\[))/;

/** The first and the last, counted from 1. */
export function linesOfUnit({ file, node }: Unit): [number, number] {
  const first = file.lineOf(node);
  return [first, first + node.text.trimEnd().split('\n').length - 1];
}

/** The lines of code within tests, or within the file where its tests cannot be told apart. */
export async function logicLinesOf(version: Version): Promise<number[]> {
  const tests = testsAmong(await unitsOf(version));
  const ranges = tests.length > 0 ? tests.map(linesOfUnit) : [[1, Infinity] as const];
  return textOf(version.content)
    .split('\n')
    .flatMap((text, index) => (BLANK_OR_COMMENT.test(text) ? [] : [index + 1]))
    .filter((line) => ranges.some(([first, last]) => line >= first && line <= last));
}

/** T4: the tests that are switched off, or that switch the others off. */
export async function switchedOffIn(version: Version): Promise<Violation[]> {
  return (await unitsOf(version)).flatMap(({ file, marks }) =>
    marks
      .filter(({ kind }) => kind === 'skip' || kind === 'focus')
      .map((mark) => {
        const line = file.lineOf(mark.node);
        const effect = mark.kind === 'focus' ? 'keeps the other tests' : 'keeps a test';
        const issue = `${quote(mark.node)} ${effect} from running.`;
        const fix = 'Take the mark off, or delete the test.';
        const found = violationOf({ rule: 'T4', line, last_line: line, issue, fix });
        return { ...found, severity: severityOf(mark) };
      }),
  );
}

function severityOf({ kind, node }: Mark): Violation['severity'] {
  if (kind === 'focus') return 'high';
  return /^[\w.]*\btodo\b/.test(node.code) ? 'low' : 'medium';
}
