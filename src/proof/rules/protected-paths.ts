import { posix } from 'node:path';
import picomatch from 'picomatch';
import { LINTERS } from '../../checks/catalog.js';
import { CONFIG_FILE, LOCAL_CONFIG_FILE } from '../../formats/config.js';
import { inAllLanguages } from '../../languages/index.js';
import type { UpgradableTool } from '../../languages/language.js';
import { roleOf } from '../../runners/file-roles.js';
import { isLfsPointer, LINK_MODE, pathsIn, SUBMODULE_MODE } from '../../workspace/file-change.js';
import { readInCommit } from '../../shell/files.js';
import { asInGitignore } from '../../workspace/provision/paths.js';
import type { Repository } from '../../workspace/repository.js';
import { MAX_PATCH_BYTES } from '../../workspace/run-folder.js';
import { surplus } from '../../formats/collections.js';
import { parseFile, syntaxOf } from '../../languages/source-files.js';
import { LIMITS_IN_WORDS } from '../../syntax/classify.js';
import { textOf } from '../../syntax/source-file.js';
import { keeperOf } from '../dependencies/changes.js';
import { configuresAny, judgeAdaptedSettings } from '../dependencies/tool-settings.js';
import { filesOfCommands, isAmong, type SuiteCommand } from './command-files.js';
import { whyIgnoresSource } from './ignoring.js';
import { whySectionIsProtected } from './protected-sections.js';
import type { Candidate, Rule } from './rule.js';
import { whyShadows } from './shadowing.js';
import { parseChanges, type ParsedChange } from './test-code.js';

export interface ProtectionPolicy {
  protectedPaths: readonly string[];
  suites: readonly SuiteCommand[];
  /** Their package scripts are protected. A file that they run is not: it may be the code under test. */
  checks: readonly SuiteCommand[];
  /** The shell scripts and recipes through which checks reach their tools. */
  checkScripts?: readonly string[];
  /** Their settings may have to follow the new version. */
  upgradedTools?: readonly UpgradableTool[];
  holdsSecret: (text: string) => boolean;
}

export const MAX_FILES = 100;

/** Letter case is ignored, as on the file systems of macOS. */
const matcher = (globs: readonly string[]): picomatch.Matcher =>
  picomatch([...globs], { dot: true, nocase: true });

const CONFIGURES = {
  runner: 'configures the test runner',
  check: 'configures a check, or how the tests are built and started',
  hooks: 'configures git or its hooks',
};

const IS_LOCK_FILE = 'is a lock file';

const OWN_FILES = [CONFIG_FILE, LOCAL_CONFIG_FILE, '.proctor/**'];

export const isProctorsOwn = matcher(OWN_FILES.map((glob) => `**/${glob}`));

const ALWAYS_PROTECTED = Object.entries({
  'is part of the CI set-up': [
    '.{github,gitea,forgejo}/{workflows,actions}/**',
    '.{circleci,buildkite}/**',
    '.{gitlab-ci,travis}.yml',
    '{azure,bitbucket}-pipelines.yml',
    'Jenkinsfile',
    'CODEOWNERS',
  ],
  [IS_LOCK_FILE]: ['*.lock'],
  "is PRoctor's own": OWN_FILES,
  'belongs to git': ['.git/**'],
  [CONFIGURES.hooks]: [
    '.git{modules,attributes}',
    '.{husky,githooks}/**',
    '.pre-commit-config.yaml',
    'lefthook.yml',
  ],
  [CONFIGURES.check]: [
    ...LINTERS.flatMap(({ configFiles }) => configFiles ?? []),
    ...inAllLanguages(({ protection }) => protection.config),
  ],
  'would take the place of the test runner or a dependency': [
    ...inAllLanguages(({ dependencies }) => dependencies?.folders).map((name) => `${name}/**`),
    ...inAllLanguages(({ protection }) => protection.overrides),
  ],
}).map(([reason, globs]) => ({ reason, matches: matcher(globs.map((glob) => `**/${glob}`)) }));

/** Why no fix may touch this file at all, as a sentence. */
export function whyProtected(path: string, policy: ProtectionPolicy): string | undefined {
  const reason = reasonFor(posix.normalize(path), policy);
  return reason && `${path} ${reason}.`;
}

function reasonFor(
  path: string,
  { protectedPaths, suites, checkScripts = [], upgradedTools }: ProtectionPolicy,
): string | undefined {
  const roles = [roleOf(path), roleOf(path.toLowerCase())];
  if (matcher(protectedPaths.flatMap(globsOf))(path)) return 'is in `protected_paths`';
  if (roles.includes('lock')) return IS_LOCK_FILE;
  const unlessUpgraded = (reason?: string): string | undefined =>
    isSetting(reason) && configuresAny(upgradedTools, path) ? undefined : reason;
  if (roles.includes('runner_config')) return unlessUpgraded(CONFIGURES.runner);
  if (isAmong(path, filesOfCommands(suites))) return 'is part of the test command';
  if (isAmong(path, checkScripts)) return 'is part of a check';
  return unlessUpgraded(ALWAYS_PROTECTED.find(({ matches }) => matches(path))?.reason);
}

function isSetting(reason = ''): boolean {
  return Object.values(CONFIGURES).includes(reason);
}

/** A new layout changes no setting and no script, so these may get one. */
function whyNotEvenReformatted(path: string, policy: ProtectionPolicy): string | undefined {
  const reason = reasonFor(path, { ...policy, suites: [], checkScripts: [] });
  return reason === undefined || isSetting(reason) ? undefined : whyProtected(path, policy);
}

/** A folder also protects all that is in it. */
function globsOf(entry: string): string[] {
  const glob = asInGitignore(entry);
  return glob === '' ? ['**'] : [glob, `${glob}/**`];
}

/**
 * Runs no repository code. With `repository` it also follows the test command through the scripts
 * that it calls, and knows what a new module would shadow.
 */
export function touchesNothingProtected(policy: ProtectionPolicy, repository?: Repository): Rule {
  return async (candidate) => {
    const detail =
      (await whyTooLarge(candidate)) ??
      candidate.reformatted?.map(({ path }) => whyNotEvenReformatted(path, policy)).find(Boolean) ??
      (await parseChanges(candidate.changes))
        .map((change) => whyChangeIsProtected(change, policy))
        .find(Boolean) ??
      (repository && (await whyReached(candidate, policy, repository)));
    if (detail !== undefined) return { outcome: 'protected_path', detail };
    const withoutUpgrades = { ...policy, upgradedTools: [] };
    const changes = policy.upgradedTools?.length ? await parseChanges(candidate.changes) : [];
    return judgeAdaptedSettings(
      changes.filter((one) => whyChangeIsProtected(one, withoutUpgrades)),
    );
  };
}

async function whyTooLarge({ changes, patch }: Candidate): Promise<string | undefined> {
  if (changes.length > MAX_FILES)
    return `It changes ${changes.length} files; the limit is ${MAX_FILES}.`;
  for (const version of changes.flatMap(({ before, after }) => [before, after]))
    if (version && syntaxOf(version.path) && !(await parseFile(version)))
      return `It changes ${version.path}, which cannot be checked: the limits for code are ${LIMITS_IN_WORDS}.`;
  // Git compresses binary files in a patch.
  const growth = changes.reduce(
    (sum, { before, after }) =>
      sum + Math.max(0, (after?.content.length ?? 0) - (before?.content.length ?? 0)),
    0,
  );
  return Math.max(patch.length, growth) > MAX_PATCH_BYTES
    ? 'It is larger than the limit of 1 MiB.'
    : undefined;
}

function whyChangeIsProtected(change: ParsedChange, policy: ProtectionPolicy): string | undefined {
  const { path, before, after } = change;
  const byPath = whyProtected(path, policy) ?? (before && whyProtected(before.path, policy));
  // What a package manager may write to its own lock file is for the rules on dependencies to say.
  const isRelocked = keeperOf(change) !== undefined && reasonFor(path, policy) === IS_LOCK_FILE;
  if (byPath && !isRelocked) return byPath;
  if ([before?.mode, after?.mode].includes(SUBMODULE_MODE)) return `${path} is a submodule.`;
  if ([before, after].some((version) => version && isLfsPointer(version.content))) {
    return `${path} is stored in Git LFS.`;
  }
  if (after?.mode === LINK_MODE && !staysInside(path, textOf(after.content), policy)) {
    return `${path} is a link out of the tree, or to something protected.`;
  }
  const added = surplus(
    textOf(before?.content).split('\n'),
    textOf(after?.content).split('\n'),
    String,
  );
  if (policy.holdsSecret([path, ...added].join('\n'))) return 'It holds a secret.';
  return whySectionIsProtected(
    change,
    [...policy.suites, ...policy.checks].map(({ command }) => command),
    (section) => policy.upgradedTools?.some(({ sections }) => sections?.test(section)) === true,
  );
}

function staysInside(link: string, target: string, policy: ProtectionPolicy): boolean {
  // After another link, `..` may lead anywhere.
  if (posix.isAbsolute(target) || /(^|\/)(?!\.\.?\/)[^/]+\/(\.?\/)*\.\.(\/|$)/.test(target))
    return false;
  const path = posix.join(posix.dirname(link), target);
  return (
    !/^\.\.(\/|$)/.test(path) && !whyProtected(path, policy) && !whyProtected(`${path}/x`, policy)
  );
}

async function whyReached(
  { parent, commit, changes }: Candidate,
  { suites }: ProtectionPolicy,
  repository: Repository,
): Promise<string | undefined> {
  const read = async (path: string): Promise<string> => textOf(await repository.read(parent, path));
  const called = await readInCommit(repository, parent, (files) => filesOfCommands(suites, files));
  const touched = [...pathsIn(changes)].find((path) => isAmong(path, called));
  if (touched) return `${touched} is part of the test command.`;
  const ignored = await whyIgnoresSource(changes, commit, repository);
  if (ignored) return ignored;
  const added = changes.filter(({ path, before }) => before?.path !== path).map(({ path }) => path);
  if (added.length === 0) return undefined;
  const gone = new Set(
    changes.flatMap(({ before, after }) =>
      before && before.path !== after?.path ? [before.path] : [],
    ),
  );
  return whyShadows(
    added,
    (await repository.paths(parent)).filter((path) => !gone.has(path)),
    read,
  );
}
