import { conditionsAmong, originFinder } from '../../syntax/conditions.js';
import { lastLinkOf, namesIn, ownNodesOf } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { SourceFile } from '../../syntax/source-file.js';
import type { FileChange } from '../../workspace/file-change.js';
import type { Rule } from './rule.js';
import { broughtIn, sitesIn, sourceEditsOf, type Site, type SourceEdits } from './source-edits.js';
import { cite } from './wording.js';

/** The ways in which projects name the stage that they run in. */
const STAGE =
  /\b(NODE|APP|FLASK|DJANGO|GO)_ENV\b|\b(is_?(prod|dev|ci|test)(uction|elopment|ing)?|__DEV__)\b|[!=]=+"(prod|production|development)"/i;
const PAUSE = /^(u?sleep\w*|delay|parkNanos|park_timeout)$/i;
/** Errors that any failure is one of, or that show a bug and not bad input. */
const CATCH_ALL =
  /^((Base|Runtime|NullPointer)?Exception|Throwable|(Type|Attribute|Name|Assertion)?Error)$/;
const LOGGING =
  /^(console|log\w*|LOG\w*|_log\w*|print\w*|System|traceback|warnings)\b|printStackTrace/;

/** Doubts a patch once for each way in which it steps around a fault, and does not mend it. */
export function addsNoWorkaround(change: readonly FileChange[]): Rule {
  return async ({ changes }) => ({ doubts: workaroundsIn(await sourceEditsOf(changes, change)) });
}

function workaroundsIn(edits: SourceEdits): string[] {
  const doubts: [Site | undefined, (code: string) => string][] = [
    [
      environmentBranchIn(edits),
      (code) => `It branches on the environment, with ${code}, so tests and production may differ.`,
    ],
    [swallowedErrorIn(edits), (code) => `It swallows an error, with ${code}.`],
    [
      broughtIn(edits, (nodes) => nodes.filter(isPause))[0],
      (code) => `It adds a wait to the source, with ${code}, which may only hide a race.`,
    ],
  ];
  return doubts.flatMap(([site, sentence]) => (site ? sentence(cite(site)) : []));
}

/** A new check of a setting that the code read already, such as whether it is set, is none. */
function environmentBranchIn(edits: SourceEdits): Site | undefined {
  const originsOf = originFinder(edits.now);
  const known = [...edits.base, ...edits.old].map(({ root }) => root.code).join('\n');
  return broughtIn(edits, conditionsAmong, ({ code }) => code).find(({ node, file }) =>
    originsOf(node).some(({ code }) => {
      const reads = code.match(file.syntax.environment) ?? [];
      const isNewStage = STAGE.test(code) && !isEdited(node, edits);
      return isNewStage || reads.some((read) => !known.includes(read));
    }),
  );
}

/** Whether the condition takes the place of another that asked for the stage. */
function isEdited(condition: SyntaxNode, { old, now }: SourceEdits): boolean {
  const count = (files: SourceFile[]): number =>
    sitesIn(files, conditionsAmong).filter(({ node }) => STAGE.test(node.code)).length;
  return STAGE.test(condition.code) && count(now) <= count(old);
}

function isPause(node: SyntaxNode): boolean {
  if (node.kind === 'loop')
    return /\b(now|time|monotonic|elapsed|\w+Millis)\(\).*(\{\}|:pass\})$/i.test(node.code);
  if (node.kind !== 'call') return false;
  const { name, args: [first] = [] } = lastLinkOf(node);
  // A timer waits when it is awaited or ends a promise. With other work to do, it only schedules that.
  const resolves = /^(r|res|resolve|done|ok)$|\bresolve\(/.test(first?.code ?? '');
  const waits = name === 'setTimeout' && (resolves || node.parent?.has('await') === true);
  return waits || PAUSE.test(name) || node.code.startsWith('Atomics.wait(');
}

function swallowedErrorIn(edits: SourceEdits): Site | undefined {
  const thrown = (files: SourceFile[]): string[] =>
    sitesIn(files, (nodes) => nodes.filter(({ kind }) => kind === 'throw')).flatMap(({ node }) =>
      namesIn(node).slice(0, 1),
    );
  const thrownOnBase = thrown(edits.base);
  const newErrors = thrown(edits.old).filter((name) => !thrownOnBase.includes(name));
  const [handler] = broughtIn(edits, (nodes) => nodes.filter((one) => swallows(one, newErrors)));
  return (
    handler ??
    broughtIn(edits, (nodes, { syntax }) =>
      nodes.filter(
        ({ kind, type, code }) =>
          /^(call|assignment|branch|match_arm)$/.test(kind ?? type) &&
          syntax.dropsError?.test(code),
      ),
    )[0]
  );
}

/** A handler that passes nothing on, and takes every error, or one that the pull request raises. */
function swallows(node: SyntaxNode, newErrors: readonly string[]): boolean {
  if (node.type === 'finally_clause') return ownNodesOf(node).some(({ kind }) => kind === 'return');
  const { name, args: [callback] = [] } = node.kind === 'call' ? lastLinkOf(node) : {};
  const handler = node.kind === 'catch' ? node : name === 'catch' ? callback : undefined;
  const body = handler?.field('body') ?? handler?.child('block');
  if (!handler || !body) return false;
  const header = handler.parts.filter((part) => part !== body).flatMap(namesIn);
  const types = header.filter((word) => /^[A-Z]/.test(word));
  const work = (body.kind === 'block' ? body.parts : [body]).filter(
    ({ code }) => !LOGGING.test(code) && !/^(pass|continue|\.\.\.)$/.test(code),
  );
  const passesOn =
    ownNodesOf(body).some(({ kind }) => kind === 'throw') ||
    work.flatMap(namesIn).some((word) => header.includes(word));
  const isBroad = types.length === 0 || types.some((type) => CATCH_ALL.test(type));
  return (
    !passesOn && (isBroad || work.length === 0 || types.some((one) => newErrors.includes(one)))
  );
}
