import { surplus } from '../../formats/collections.js';
import { conditionOf, parametersOf, statementOf } from '../../syntax/expressions.js';
import { constantsAmong, deadCodeAmong, namesReadBy } from '../../syntax/liveness.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { isPath, type SourceFile } from '../../syntax/source-file.js';
import { bindingsAmong, namesBoundBy } from '../../syntax/values.js';
import type { FileChange } from '../../workspace/file-change.js';
import type { Rule } from './rule.js';
import {
  productNodesOf,
  sitesIn,
  sourceEditsOf,
  type Site,
  type SourceEdits,
} from './source-edits.js';
import { cite, lineOf } from './wording.js';

/** The patched files in one state, split into the code that can run and the code that cannot. */
interface State {
  files: SourceFile[];
  live: Site[];
  dead: Site[];
}

type States = Record<keyof SourceEdits, State>;

const FLAG = /[eE]nable|ENABLE|^(feature|FEATURE|experimental|use|USE|apply|APPLY)[_A-Z]/;
/** A shorter line, such as `}` or `else:`, is in many a comment by chance. */
const MIN_LINE = 8;

/**
 * Doubts a patch that takes a part of the pull request out, short of undoing all of it. A line that is
 * put back as the base had it is no such thing, unless that strands something that was added.
 */
export function takesNothingOut(change: readonly FileChange[]): Rule {
  return async ({ changes }) => {
    const how = howTakenOut(await sourceEditsOf(changes, change));
    return how === undefined ? undefined : { doubts: [how] };
  };
}

function howTakenOut(edits: SourceEdits): string | undefined {
  const known = new Set(edits.old.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const states = {
    base: stateOf(edits.base, () => false),
    old: stateOf(edits.old, () => false),
    now: stateOf(edits.now, (name) => !known.has(name)),
  };
  return (
    commentedOut(edits) ??
    switchedOff(states, known) ??
    strandedParameter(states) ??
    lostError(states) ??
    strandedName(states) ??
    lostBranch(states)
  );
}

function stateOf(files: SourceFile[], isNew: (name: string) => boolean): State {
  const constants = constantsAmong(bindingsAmong(files.flatMap(productNodesOf)), isNew);
  const dead = sitesIn(files, (nodes) => deadCodeAmong(nodes, constants));
  const unreached = new Set(dead.flatMap(({ node }) => node.walk()));
  const live = sitesIn(files, (nodes) => nodes.filter((one) => one.isNamed && !unreached.has(one)));
  return { files, live, dead };
}

function codeOf({ node }: Site): string {
  return node.code;
}

function commentedOut({ old, now }: SourceEdits): string | undefined {
  const bare = (text: string): string => text.replace(/[\s;]/g, '').replaceAll("'", '"');
  const [was = [], is = []] = [old, now].map((files) => sitesIn(files, (_, file) => file.comments));
  const [before = '', after = ''] = [old, now].map((files) =>
    bare(files.map(({ root }) => root.code).join()),
  );
  const wasCode = (line: string): boolean =>
    line.length >= MIN_LINE && /[(=.]/.test(line) && before.includes(line) && !after.includes(line);
  const comment = surplus(was, is, ({ node }) => node.text).find(({ node }) =>
    node.text.split('\n').some((line) => wasCode(bare(line).replace(/^[/*#"]+|[*/]+$|"""$/g, ''))),
  );
  return comment && `It comments code out, with ${cite(comment)}.`;
}

function switchedOff({ base, old, now }: States, known: ReadonlySet<string>): string | undefined {
  const [dead] = surplus(old.dead, now.dead, codeOf);
  if (dead && now.dead.length > old.dead.length) return `After it, ${cite(dead)} can never run.`;

  const [first = [], was = [], is = []] = [base, old, now].map(({ live }) =>
    bindingsAmong(live.map(({ node }) => node)).filter(({ value }) => value),
  );
  const isSet = (bindings: typeof is, name: string, to: RegExp): boolean =>
    bindings.some((one) => one.name === name && to.test(one.value?.code ?? ''));
  // The code that a flag guards may be in a file that the patch leaves alone.
  const turnedOff = is.find(
    ({ name, node }) =>
      !node.isIn('function') &&
      isSet(was, name, /^true$/i) &&
      !isSet(is, name, /^true$/i) &&
      !isSet(first, name, /./),
  );
  const isUnset = (name: string): boolean =>
    FLAG.test(name) && !known.has(name) && !isSet(is, name, /^(?!false$)/i);
  const asksForFlag = ({ fieldName, code }: SyntaxNode): boolean =>
    fieldName === 'condition' && (code.match(/\w+\b(?!\()/g) ?? []).some(isUnset);
  const flag = now.live.find(({ node }) => node === turnedOff?.node || asksForFlag(node));
  return flag && `It leaves code behind a flag that is off, with ${cite(flag)}.`;
}

/** A parameter that the pull request added and used, and that is now gone or has no effect. */
function strandedParameter({ base, old, now }: States): string | undefined {
  const [first, was, is] = [functionsOf(base), functionsOf(old), functionsOf(now)];
  const parameters = (site: Site | undefined): string[] =>
    site ? namesBoundBy(parametersOf(site.node)) : [];
  for (const [key, before] of was) {
    const after = is.get(key);
    if (!after || after.node.code === before.node.code) continue;
    const [had, has] = [parameters(before), parameters(after)];
    const stranded = had.find((name, index) => {
      if (parameters(first.get(key)).includes(name) || !uses(before, name, old)) return false;
      const successor = has.includes(name) || has.length < had.length ? name : has[index];
      return !uses(after, successor ?? name, now);
    });
    if (stranded)
      return `After it, the function at ${lineOf(after)} makes no use of \`${stranded}\`, a parameter that the pull request added.`;
  }
  return undefined;
}

/** By file, name, and place among its namesakes. */
function functionsOf({ live }: State): Map<string, Site> {
  const functions = new Map<string, Site>();
  for (const site of live) {
    const name = site.node.kind === 'function' && site.file.definitions.get(site.node);
    if (!name) continue;
    const place = site.file.definitionsOf(name).indexOf(site.node);
    functions.set([site.file.path, name, place].join(' '), site);
  }
  return functions;
}

function uses({ node, file }: Site, name: string, { live }: State): boolean {
  const body = node.field('body') ?? node;
  const overwrite = file.writes.find(
    ({ node: write, target: [first, member], value }) =>
      first?.name === name &&
      !member &&
      value?.kind === 'literal' &&
      statementOf(write).parent === body &&
      write.has('='),
  );
  return live.some(
    (site) =>
      site.file === file &&
      body.contains(site.node) &&
      site.node.from < (overwrite?.node.from ?? Infinity) &&
      namesReadBy(site.node).includes(name),
  );
}

function lostError({ base, old, now }: States): string | undefined {
  const raises = ({ node, file }: Site): boolean =>
    node.kind === 'throw' ||
    node.kind === 'assert' ||
    (node.kind === 'call' && (file.syntax.raising?.test(file.pathOf(node)) ?? false));
  const [first = [], was = [], is = []] = [base, old, now].map(({ live }) => live.filter(raises));
  if (is.length >= was.length) return undefined;
  const added = surplus(first, was, codeOf).map(codeOf);
  const lost = surplus(is, was, codeOf).find((site) => added.includes(codeOf(site)));
  return lost && `It takes out ${cite(lost)}, an error that the pull request added.`;
}

/** A function, variable or import that the pull request added, and that has lost its last use. */
function strandedName({ base, old, now }: States): string | undefined {
  const [first, was, is] = [declaredIn(base), declaredIn(old), declaredIn(now)];
  const [readBefore, readNow] = [readsIn(old), readsIn(now)];
  const bringsNoName = [...is.keys()].every((name) => was.has(name));
  for (const [name, isOwnCode] of was) {
    const use = readBefore.get(name);
    if (!use || first.has(name) || readNow.has(name)) continue;
    if (is.has(name) || (isOwnCode && bringsNoName))
      return `It takes out the last use of ${cite(use)}, which the pull request added.`;
  }
  return undefined;
}

/** By name: whether it stands for code of the project, as against a value or a library. */
function declaredIn({ files }: State): Map<string, boolean> {
  return new Map(
    files.flatMap(({ writes, imports, definitions }) => [
      ...writes.map(({ target }) => [target.at(-1)?.name ?? '', false] as const),
      ...imports.map(({ name, module }) => [name, isPath(module)] as const),
      ...[...definitions.values()].map((name) => [name, true] as const),
    ]),
  );
}

/** By name: a use of it. An export is none. */
function readsIn({ live }: State): Map<string, Site> {
  const isExport = (node: SyntaxNode): boolean =>
    !node.isIn('function') &&
    !node.isIn('call') &&
    /^(module\.)?export/.test(statementOf(node).text);
  return new Map(
    live.flatMap((site) =>
      namesReadBy(site.node).flatMap((name) =>
        isExport(site.node) ? [] : [[name, site] as const],
      ),
    ),
  );
}

/** A whole `if` that the pull request added is gone, and the patch puts nothing in its place. */
function lostBranch({ base, old, now }: States): string | undefined {
  const words = ({ live }: State): string[] =>
    live.flatMap(({ node }) => (node.parts.length === 0 ? node.text : []));
  const branches = ({ live }: State): number =>
    live.filter(({ node }) => node.kind === 'branch').length;
  if (branches(now) >= branches(old) || surplus(words(old), words(now), String).length > 0)
    return undefined;
  const codes = ({ live }: State): Set<string> => new Set(live.map(codeOf));
  const [first, is] = [codes(base), codes(now)];
  const lost = old.live.find(({ node }) => {
    const body = node.kind === 'branch' && node.has('if') && node.field('consequence');
    if (!body || !/^(block|statement)$/.test(node.parent?.kind ?? '')) return false;
    const conditions = conditionOf(node).map(({ code }) => code);
    const work = body.kind === 'block' ? body.parts : [body];
    const isNew = conditions.every((code) => !first.has(code) && !is.has(code));
    return isNew && !work.every(({ code }) => first.has(code) && is.has(code));
  });
  return lost && `It takes out ${cite(lost)}, which the pull request added.`;
}
