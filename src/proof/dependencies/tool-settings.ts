import picomatch from 'picomatch';
import { inAllLanguages } from '../../languages/index.js';
import type { UpgradableTool } from '../../languages/language.js';
import { textOf } from '../../syntax/source-file.js';
import type { FileChange, FileVersion } from '../../workspace/file-change.js';
import type { Answer } from '../rules/rule.js';
import { upgradesIn, type DependencyChanges } from './changes.js';

interface Setting {
  key: string;
  /** A list gives one setting for each item. */
  value: string;
  isInNewFile: boolean;
}

export const UPGRADABLE_TOOLS = inAllLanguages(({ dependencies }) => dependencies?.tools);

const LEAVES_OUT =
  /(?!ignoreDeprecations)(^|[-_a-z])(ignore|exclude|skip|disable|omit|suppress)|^(noCheck|passWithNoTests|allow(Un|_)\w+)$/i;
const TAKES_IN = /^(include|files|select|extend-select|roots|test(Match|Regex|paths)|spec)$/;
const IS_STRICT =
  /^(strict|always|check|disallow|warn|exact|force|enabled$|recommended$|no_|(no|use)(?!Emit|ImplicitUseStrict|StrictGeneric|Define|ESM)[A-Z])/;

/** The tools of which the pull request moves a version. Their settings may have to follow. */
export function toolsUpgradedBy(pullRequest?: DependencyChanges): UpgradableTool[] {
  const { manifests = [], locks = [] } = pullRequest ?? {};
  const moved = upgradesIn([...manifests, ...locks]);
  return UPGRADABLE_TOOLS.filter(({ packages }) => moved.some(({ name }) => packages.test(name)));
}

export function configuresAny(tools: readonly UpgradableTool[] = [], path: string): boolean {
  return tools.some(({ files }) => picomatch.isMatch(path, `**/${files}`, { dot: true }));
}

/** Doubts changes to the settings of upgraded tools, and refuses those that make them check less. */
export function judgeAdaptedSettings(changes: readonly FileChange[]): Answer {
  if (changes.length === 0) return undefined;
  const files = changes.map(({ path }) => path).join(', ');
  const loosened = findLoosened(
    changes.flatMap(({ before }) => settingsIn(before, false)),
    changes.flatMap(({ before, after }) => settingsIn(after, !before)),
  );
  return loosened
    ? {
        outcome: 'protected_path',
        detail: `Its change to \`${loosened.key}\` in ${files} switches off a rule or leaves out files.`,
      }
    : {
        doubts: [
          `It adapts ${files} to a tool that the pull request upgrades: confirm that the tool checks as much as before.`,
        ],
      };
}

function findLoosened(before: readonly Setting[], after: readonly Setting[]): Setting | undefined {
  const lacks = (all: readonly Setting[]) => (one: Setting) =>
    !all.some(({ key, value }) => key === one.key && value === one.value);
  const isOff = ({ value }: Setting): boolean => /^(false|off|none|warn|0|)$/i.test(value);
  const leftOut = before.filter(({ key }) => LEAVES_OUT.test(key)).map(({ value }) => value);
  const added = after.filter(lacks(before)).find((one) => {
    const { key, value, isInNewFile } = one;
    if (LEAVES_OUT.test(key))
      return !isOff(one) && (/^true$/i.test(value) || !leftOut.includes(value));
    if (TAKES_IN.test(key)) return !isInNewFile && !before.some((old) => old.key === key);
    return (
      /^(off|warn|0)$|--(ignore|deselect)|(^|\s)-k\b/.test(value) ||
      (IS_STRICT.test(key) && isOff(one))
    );
  });
  const removed = before.filter(lacks(after)).find((one) => {
    const { key, value } = one;
    const now = after.filter((other) => other.key === key);
    if (TAKES_IN.test(key)) return now.length > 0;
    if (key === 'extends') return now.length === 0 && !after.some(({ isInNewFile }) => isInNewFile);
    // Compiler options with a severity are written in camel case, and lint rules are not.
    const isRule = /^(error|2)$/.test(value) && !/^[a-z]+[A-Z]/.test(key);
    return (isRule || (IS_STRICT.test(key) && !isOff(one))) && now.length === 0;
  });
  return added ?? removed;
}

/** Settings are JSON, YAML, TOML, INI or code, and all of these write a key, a sign and a value. */
function settingsIn(version: FileVersion | undefined, isInNewFile: boolean): Setting[] {
  const text = textOf(version?.content)
    .replace(/("(?:[^"\\\n]|\\.)*"|'[^'\n]*')|\/\*[^]*?\*\/|(?:\/\/|#).*/g, '$1')
    .replace(/\r/g, '');
  const pairs = version?.path.endsWith('ignore')
    ? [['', 'ignore', text]]
    : [
        ...text.matchAll(
          /([\w@/.-]+)["']?[ \t]*[:=][ \t]*(\[[^\]{]*|(?:\n[ \t]+(?:- .*|[^\s:=]+$))+|[^,\n{}]*)/gm,
        ),
      ];
  return pairs.flatMap(([, key = '', values = '']) =>
    values
      .split(/[,\n]/)
      .map((value) => value.replace(/^[\s["']*(- )?["']?|[\s"']*$/g, ''))
      .filter(Boolean)
      .map((value) => ({ key, value, isInNewFile })),
  );
}
