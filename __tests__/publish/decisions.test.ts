import fc from 'fast-check';
import { freeBranchName, stemOf } from '../../src/publish/branch-names.js';
import { explainRefusal } from '../../src/publish/branch.js';
import { abandonedBranches, whyClose } from '../../src/publish/lifecycle.js';
import { noteMarker, statusMarker } from '../../src/publish/markers.js';
import { nextStatus, resolveIds } from '../../src/publish/status.js';

const OLD = 'a'.repeat(40);
const NEW = 'b'.repeat(40);
const STEM = 'fix-1-aaaaaaa';

describe('markers', () => {
  test('any text survives in one, and cannot end it', () => {
    const text = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constant('--> @all\n<!--'));
    const roundTrip = fc.property(text, (about) => {
      const marker = noteMarker.write({ about });
      expect(marker.slice(4, -3)).not.toMatch(/--|[<>\n]/);
      expect(noteMarker.read(`Words\r\n\r\n${marker}\r\n`)).toEqual({ about });
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 50 });
  });

  test('only the unquoted last line counts', () => {
    const marker = noteMarker.write({ about: 'x' });
    expect([`> ${marker}`, `${marker}\nWhat is this?`].some(noteMarker.marks)).toBe(false);
    expect(statusMarker.marks(marker)).toBe(false);
  });

  test.each(['v2 e30=', 'v1 e30=', 'v1 !!!'])('one with %s is ours, but says nothing', (rest) => {
    const body = `<!-- proctor:status ${rest} -->`;
    expect([statusMarker.marks(body), statusMarker.read(body)]).toEqual([true, undefined]);
  });
});

describe('the status', () => {
  const runOf = (outcome: string, count = 1) => ({
    run_id: 'second',
    head_sha: OLD,
    outcomes: Array.from({ length: count }, (_, n) => ({
      id: `t-00${n + 1}`,
      fingerprint: `print${n}`,
      outcome,
    })),
  });
  const before = { run_id: 'first', head_sha: OLD, runs: 3, ids: [] };

  test('counts an automatic run in which a fixer ran, once', () => {
    const after = nextStatus(before, runOf('gave_up'), true);
    expect(after.runs).toBe(4);
    expect(nextStatus(after, runOf('gave_up'), true)).toEqual(after);
    expect(nextStatus(before, runOf('fixed'), false).runs).toBe(3);
    expect(nextStatus(before, runOf('flaky'), true).runs).toBe(3);
    expect(nextStatus(before, runOf('no_fixer'), true).runs).toBe(3);
  });

  test('leaves room for the report with 5,000 failures', () => {
    const status = nextStatus(undefined, runOf('gave_up', 5000), true);
    expect(statusMarker.write(status).length).toBeLessThan(15_000);
    expect(status.ids.length).toBeGreaterThan(100);
  });

  test.each([OLD, NEW])('turns ids into fingerprints, and knows no others (%#)', (head) => {
    const status = nextStatus(undefined, runOf('gave_up'), true);
    expect(resolveIds(['T-001'], status, head)).toEqual({ named: ['print0'], unknown: [] });
    const unlisted = ['t-1', 't-099', 'unit-t-001', 'please'];
    expect(resolveIds(unlisted, status, head).unknown).toEqual(unlisted);
  });

  test('lets a position that it had no room for stand, until the commit changes', () => {
    const written = statusMarker.write(nextStatus(undefined, runOf('gave_up', 5000), true));
    const status = statusMarker.read(written);
    const ids = ['t-4999', 'unit-t-4999', 't-2', 'please'];
    expect(resolveIds(ids, status, OLD).unknown).toEqual(['t-2', 'please']);
    expect(resolveIds(ids, status, NEW).unknown).toEqual(ids);
  });
});

describe('branch names', () => {
  test.each([
    [[], STEM],
    [[STEM], `${STEM}-2`],
    [[`${STEM}/notes`, `${STEM}-2`], `${STEM}-3`],
  ])('beside %j the name is %s', (taken, name) => {
    expect(freeBranchName(STEM, taken)).toBe(name);
    expect(stemOf(name)).toBe(STEM);
  });

  test.each(['fix-12-login', 'fix-12-abcdef01', 'my/fix-12-abcdef0'])(
    "%s is a person's",
    (name) => {
      expect(stemOf(name)).toBeUndefined();
    },
  );
});

describe('a fix PR', () => {
  const fix = {
    number: 5,
    open: true,
    headRef: STEM,
    headSha: 'tip',
    state: { tip: 'tip', head_sha: OLD, cures: ['price'] },
  };
  const pr = { number: 1, open: true, headSha: OLD };
  const moved = { ...pr, headSha: NEW };
  const newest = (number: number, outcome = 'fixed', head_sha = OLD) => ({
    number,
    run: { head_sha, outcomes: [{ fingerprint: 'price', outcome }] },
  });

  test.each([
    ['superseded', { pr, newest: newest(6) }],
    ['superseded', { pr: moved, newest: newest(6, 'gave_up', NEW) }],
    ['outdated', { pr: moved }],
    ['green', { pr: moved, green: true }],
    ['closed', { pr: { ...pr, open: false } }],
  ])('is closed as %s, but only while it is untouched', (kind, situation) => {
    expect(whyClose(fix, situation)?.kind).toBe(kind);
    expect(whyClose({ ...fix, headSha: 'theirs' }, situation)).toBeUndefined();
    expect(whyClose({ ...fix, headRef: 'release' }, situation)).toBeUndefined();
  });

  test.each([
    ['nothing replaces it', { pr }],
    ['it is the newest', { pr, newest: newest(5) }],
    ['an older run finishes after it', { pr, newest: newest(4) }],
    ['the newer one lacks its fix', { pr, newest: newest(6, 'no_fixer') }],
  ])('stays open when %s', (_, situation) => {
    expect(whyClose(fix, situation)).toBeUndefined();
  });
});

test("a stranded branch is deleted only if it is this pull request's, and no other uses it", () => {
  const names = [STEM, `${STEM}-2`, `${STEM}-3`, 'fix-12-aaaaaaa', 'main'];
  const stranded = names.map((name) => ({ name, tip: OLD }));
  const open = [
    { headRef: `${STEM}-2`, baseRef: 'feature' },
    { headRef: 'more', baseRef: `${STEM}-3` },
  ];
  expect(abandonedBranches(1, stranded, open)).toEqual([{ name: STEM, tip: OLD }]);
});

test.each([
  [
    'refusing to allow a GitHub App to update workflow `a.yml` without `workflows` permission',
    '`workflows` permission.',
  ],
  ['remote: error: GH013: Cannot create ref\n[remote rejected] (push declined)', 'named `fix-*`'],
  ['fatal: The requested URL returned error: 502', 'try again later'],
])('a push refused with "%s" gets its remedy', (said, remedy) => {
  expect(explainRefusal(STEM, said).message).toContain(remedy);
});
