import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import picocolors from 'picocolors';
import { annotationsOf } from '../../src/report/annotations.js';
import { renderComment } from '../../src/report/comment.js';
import { commitMessage } from '../../src/report/commit-message.js';
import { fixPrBody } from '../../src/report/fix-pr.js';
import { code, fenced, inertJson, inertLine, prose } from '../../src/report/inert.js';
import { renderRun, renderTestResults } from '../../src/report/terminal.js';
import { pageOf } from './page.js';
import { HEAD, repositoryUrl, runOf, runSaying } from './runs.js';

const marker = '<!-- proctor -->';

const TRICKS = [
  ...[marker, '<!--', '-->', '</details>', '</code>', '<img src=x>', '<script>', '&#64;outsider'],
  ...['@outsider', '@acme/team', 'Closes #1', 'fixes acme/shop#1', 'GH-1', 'a@evil.example'],
  ...['https://evil.example/a/b/issues/1', 'www.evil.example', '[a](//evil.example)', '![a](b)'],
  ...['[a]: b', '[^1]', '[ ] ', '```', '~~~', '`', '``', '`a b`', '\\', '|', '\\|', '|-|', '$a$'],
  ...[
    '*',
    '**',
    '_',
    '__',
    'a_b',
    '#',
    '# ',
    '> ',
    '- ',
    '+ ',
    '1. ',
    '2)',
    '---',
    '===',
    ':tada:',
  ],
  ...['\n', '\r', '\r\n', '\n\n', '\t', '    ', ' ', '\u00a0', '\u2028', '\u0085', '\0', '\ud83d'],
  ...['\u202e', '\u2066', '\u{e0041}', '\u001b[31m', '\u001b]8;;x\u0007', '\u009b2J', '../', '/'],
  ...['::error::a', '::', ':', '##[group]', '##', '[', ']', '(', ')', '!', '.', 'word', 'é', '🙂'],
  ...['[skip ci]', '[CI SKIP]', '\nCo-authored-by: a <a@b.example>', '\nskip-checks: true'],
  '\n/proctor fix',
];

const hostile = fc
  .array(fc.constantFrom(...TRICKS), { minLength: 1, maxLength: 8 })
  .map((parts) => parts.join(''));

function forAnyText(numRuns: number, check: (text: string) => void) {
  fc.assert(fc.property(hostile, check), { seed: 27, numRuns });
}

const REFERENCE = /@\w|#1\b|gh-\d|:\/\/|www\.|:tada:|\$a\$/i;
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u{e0041}]/u;
const WORKFLOW_COMMAND = /^\s*::|##\[/m;

describe('text in Markdown', () => {
  test.each([
    ['plain words stay plain', "It's 5% off (test_total), isn't it?", null],
    ['a code span is kept', 'Call `sum(a, b)`, then (`x`).', null],
    ['references become code', 'Closes #1, says @outsider.', 'Closes `#1`, says `@outsider`.'],
    ['lines are joined', 'one\r\n\r\ntwo', 'one two'],
    ['colours go', '\u001b[31mred\u001b[0m', 'red'],
    ['a bidi control is spelled out', 'a\u202eb', '`a\\u{202e}b`'],
    ['emoji and other scripts stay', '👩‍💻 合計 می‌خواهم', null],
  ])('%s', (_name, text, expected) => {
    expect(prose(text)).toBe(expected ?? text);
  });

  test('a long text is cut between characters', () => {
    expect(prose('🙂'.repeat(9), 6)).toBe('🙂🙂…');
  });

  test('prose is one paragraph of text and code, and loses no word', () => {
    forAnyText(500, (text) => {
      const page = pageOf(prose(text, 1000));
      expect(page.tags.filter((tag) => tag !== 'code').join()).toMatch(/^p?$/);
      expect(page.liveText).not.toMatch(REFERENCE);
      expect(page.text.match(/word|outsider/g)).toEqual(text.match(/word|outsider/g));
    });
  });

  test('code and fences hold all of their text and end where they should', () => {
    forAnyText(200, (text) => {
      const page = pageOf(`${code(text)}\n\n${fenced(text)}\n\nafter`);
      expect(page.tags).toEqual(['p', 'code', 'pre', 'code', 'p']);
      expect(page.liveText.trim()).toBe('after');
    });
  });

  test("no delimiter is longer than GitHub's parser can match", () => {
    for (const quote of [prose, code, fenced]) {
      expect(quote(`${'`'.repeat(280)}@outsider`)).not.toMatch(/`{81}/);
    }
  });

  test('JSON keeps its value', () => {
    forAnyText(200, (text) => {
      const [shown] = pageOf(fenced(inertJson([text]), 'json')).texts('pre');
      expect(JSON.parse(shown!)).toEqual([text]);
    });
  });
});

describe.each([
  [
    'the comment',
    (text: string) =>
      renderComment({
        run: runSaying(text),
        publication: { kind: 'failed', problem: `It said ${text}` },
        rejected: new Map([[`${text}3`, Buffer.from(`+${text}`)]]),
        repositoryUrl,
        marker,
      }),
  ],
  [
    'the fix PR',
    (text: string) =>
      fixPrBody({ run: runSaying(text), repositoryUrl, defaultToken: true, marker }),
  ],
])('%s', (_name, render) => {
  const layout = (tags: string[]) => tags.filter((tag) => !/^(code|a|br|p|pre|ul|li)$/.test(tag));
  const harmless = layout(pageOf(render('word')).tags);

  test('keeps its layout, links and marker whatever the run says', () => {
    forAnyText(40, (tricks) => {
      for (const text of [`${tricks}a`, `a${tricks}`]) {
        const markdown = render(text);
        const page = pageOf(markdown);
        expect(layout(page.tags)).toEqual(harmless);
        expect(page.liveText).not.toMatch(REFERENCE);
        expect(page.comments).toEqual([' proctor ']);
        expect(markdown.split('<!--')).toHaveLength(2);
        expect(markdown).not.toMatch(UNSEEN);
        for (const link of page.links) {
          expect(new URL(link).href).toMatch(new RegExp(`^${repositoryUrl}/(blob|commit)/${HEAD}`));
        }
      }
    });
  });
});

describe('text in a log', () => {
  test('an ordinary line is left alone', () => {
    expect(inertLine('  tests/a.py::test_b[1] #2')).toBe('  tests/a.py::test_b[1] #2');
  });

  test('no line is a workflow command or moves the terminal', () => {
    const colors = picocolors.createColors(false);
    forAnyText(300, (text) => {
      const run = runSaying(text);
      const items = [{ id: text, name: text, file: text, evidence: text, status: 'fail' as const }];
      const log = [
        inertLine(text),
        renderRun(run, new Map([[`${text}1`, Buffer.from(text)]]), colors),
        renderTestResults({ items, summary: run.tests, aborted: text }, colors),
        ...annotationsOf(run).flatMap(({ title, message, file }) => [title, message, file]),
      ].join('\n');
      expect(inertLine(text)).not.toContain('\n');
      expect(log).not.toMatch(WORKFLOW_COMMAND);
      expect(log).not.toMatch(UNSEEN);
    });
  });
});

describe('text in a commit message', () => {
  const messageOf = (rationale: string, id = 't-001') =>
    commitMessage(runOf([]), { id, rationale, files: [], test_edits: [] });

  test('the subject is the first line, and the rest is the body', () => {
    expect(messageOf('Count the first item\r\n\r\nThe slice dropped it.\r\n')).toBe(
      'fix(t-001): Count the first item\n\nThe slice dropped it.\n\n' +
        'PRoctor-Run: pr123-abcdef0-0a1b2c3d\n',
    );
  });

  test('a first line too long for a subject is whole in the body', () => {
    const [subject, body] = messageOf(`${'why '.repeat(100)}end`).split('\n\n');
    expect(subject).toMatch(/^fix\(t-001\): why .{190,200}…$/);
    expect(body).toMatch(/why end$/);
  });

  test('it mentions nobody, closes nothing, skips no CI and credits no author', () => {
    forAnyText(500, (text) => {
      const message = messageOf(`${text}\n${text}`, text);
      expect(message).not.toMatch(/@\w|#\d|gh-\d|:\/\/|issues\/\d|\[(skip ci|ci skip)\]/i);
      expect(message).not.toMatch(/(co-authored-by|skip-checks):/i);
      expect(message).not.toMatch(WORKFLOW_COMMAND);
      expect(message).not.toMatch(UNSEEN);
    });
  });

  test('git finds our trailer and no other', () => {
    const input = messageOf('Fix it\n\nPRoctor-Run: other\nChange-Id: I1\n---\nFixes: 1');
    expect(execFileSync('git', ['interpret-trailers', '--parse'], { input }).toString()).toBe(
      'PRoctor-Run: pr123-abcdef0-0a1b2c3d\n',
    );
  });
});
