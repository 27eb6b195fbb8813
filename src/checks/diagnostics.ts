import { posix } from 'node:path';
import { firstLine } from '../formats/text.js';
import type { Fault } from '../languages/checker.js';
import { lineage } from '../workspace/provision/paths.js';
import type { Diagnostic } from './check.js';
import type { ToolCall } from './tool-call.js';

/** The worktree's folder, and the files of its commit. */
export interface Tree {
  root: string;
  paths: ReadonlySet<string>;
}

/** A line that is no part of a diff or of quoted code, with the place that Rust's tools put below. */
const STATEMENT = /^[^\s+-].{0,1000}(\n *--> .*)?/gm;
const FILE_NAME = /(?<![^\s"'`:(])[^\s"'`:(]+\.\w+(?![^\s"'`:),])/g;
const ERROR = /\berror\b|^:\d+:\d+: /i;
const ADVICE = /\b(warn|warning|note)\b/i;

export function readDiagnostics(call: ToolCall, output: string, tree: Tree): Diagnostic[] {
  const found = new Map<string, string | undefined>();
  const diagnostics = call.checker.read(output, call.args).flatMap((fault): Diagnostic[] => {
    const { name: tool, kind } = fault.checker ?? call.checker;
    const printed = fault.path;
    if (printed !== undefined && !found.has(printed)) {
      found.set(printed, trackedPath(printed, call.folder, tree));
    }
    const path = printed === undefined ? undefined : found.get(printed);
    if (fault.message !== undefined) return [{ tool, kind, ...located(fault, path, tree.root) }];
    // A list of files has no other mark by which to tell it from the rest of the output.
    return path ? [{ tool, kind: 'format', path, message: `is not formatted by ${tool}` }] : [];
  });
  return withoutRepeats(diagnostics);
}

/**
 * The errors about files that no diagnostic blames. A formatter has many ways to say that it cannot
 * read a file, and an old unformatted file must not excuse one that its reader does not know.
 */
export function unreadErrors(
  { checker, folder }: ToolCall,
  output: string,
  tree: Tree,
  read: readonly Diagnostic[],
): Diagnostic[] {
  const blamed = new Set(read.map(({ path }) => path));
  return (output.match(STATEMENT) ?? []).flatMap((statement): Diagnostic[] => {
    const words = statement.replace(FILE_NAME, '');
    if (!ERROR.test(words) || ADVICE.test(words)) return [];
    const [path] = (statement.match(FILE_NAME) ?? []).flatMap(
      (name) => trackedPath(name, folder, tree) ?? [],
    );
    if (path === undefined || blamed.has(path)) return [];
    const message = firstLine(statement).replaceAll(`${tree.root}/`, '');
    return [{ tool: checker.name, kind: 'build', path, message, isUnread: true }];
  });
}

/** Tools print a fault once for each target, and two tools may print in the same form. */
export function withoutRepeats(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const seen = new Set<string>();
  return diagnostics.filter(({ path, line, column, rule, message }) => {
    const key = JSON.stringify([path, line, column, rule, message]);
    return !seen.has(key) && seen.add(key);
  });
}

function located(
  { path: printed, line, column, rule, message = '' }: Fault,
  path: string | undefined,
  root: string,
): Omit<Diagnostic, 'tool' | 'kind'> {
  const text = path === undefined && printed !== undefined ? `${printed}: ${message}` : message;
  const place = path === undefined ? {} : { path, line, column };
  return { ...place, rule, message: text.replaceAll(`${root}/`, '') };
}

/** Tools print paths from where they run, from a project above that, or from a module below. */
function trackedPath(printed: string, folder: string, { root, paths }: Tree): string | undefined {
  if (posix.isAbsolute(printed)) {
    const path = posix.relative(root, printed);
    return paths.has(path) ? path : undefined;
  }
  const direct = lineage(folder)
    .map((one) => posix.join(one, printed))
    .find((path) => paths.has(path));
  if (direct !== undefined) return direct;
  const ending = `/${posix.normalize(printed)}`;
  const below = [...paths].filter((path) => path.endsWith(ending));
  return below.length === 1 ? below[0] : undefined;
}
