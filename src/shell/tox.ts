import { posix } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { z } from 'zod';
import { orUndefined } from '../formats/or-undefined.js';
import { shellWords } from '../workspace/shell-words.js';
import type { Body, Call, Command } from './command.js';
import type { Files } from './files.js';
import { parseArguments, valuesOf } from './options.js';

interface ToxConfig {
  file: string;
  defaults: string[];
  commandsOf(environment: string): string[];
}

const COMMAND_KEYS = ['commands_pre', 'commands', 'commands_post'] as const;

const tomlCommands = z.array(z.array(z.unknown()).catch(['${unknown}'])).optional();
const tomlEnvironment = z.object({
  commands_pre: tomlCommands,
  commands: tomlCommands,
  commands_post: tomlCommands,
});
const tomlSchema = z.object({
  legacy_tox_ini: z.string().optional(),
  env_list: z.array(z.string().catch('py')).default([]),
  env_run_base: tomlEnvironment.optional(),
  env: z.record(z.string(), tomlEnvironment).default({}),
});
const pyprojectSchema = z
  .object({ tool: z.object({ tox: tomlSchema }) })
  .transform(({ tool }) => tool.tox);

export function followTox(command: Command, files: Files): Call | undefined {
  const { program, args, folder, launch, env } = command;
  if (program !== 'tox') return undefined;
  const words = args.flatMap((word) => /^(-e)([^=].*)/.exec(word)?.slice(1) ?? word);
  const parsed = parseArguments(words, /^(-[cefm]|--(conf|installpkg))$/);
  const config = configIn(files, folder);
  if (!config || valuesOf(parsed, /^(-[cm]|--conf)$/).length > 0) {
    return { bodies: [], unfollowed: 'Only tox can tell which environments it runs.' };
  }
  const named = expand(valuesOf(parsed, /^-e$/).join() || (env.TOXENV ?? ''));
  const factors = valuesOf(parsed, /^-f$/).join();
  const listed = config.defaults.filter((one) => factors === '' || applies(factors, one));
  const [name, ...others] = named.length > 0 ? named : listed;
  if (name === undefined && factors !== '')
    return { bodies: [], unfollowed: `${config.file} lists no environment with \`${factors}\`.` };
  if (name?.includes('$'))
    return { bodies: [], unfollowed: `Only a run can tell what \`${name}\` is.` };
  if (name !== undefined && others.length > 0) {
    return {
      bodies: [name, ...others].map((one) => ({
        code: shellWords([...launch, '-e', one]),
        folder,
      })),
    };
  }
  const caller = { kind: 'tox', name: name ?? 'py', file: config.file } as const;
  const given = args.includes('--') ? shellWords(args.slice(args.indexOf('--') + 1)) : '';
  const bodies = config
    .commandsOf(caller.name)
    .map((line): Body => ({ code: substitute(line, given), folder, caller }));
  return { bodies };
}

function configIn(files: Files, folder: string): ToxConfig | undefined {
  for (const name of ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml']) {
    const file = posix.join(folder, name);
    const text = files.read(file) ?? '';
    const config = name.endsWith('.toml') ? fromToml(file, text) : fromIni(file, text);
    if (config) return config;
  }
  return undefined;
}

function fromIni(file: string, text: string): ToxConfig | undefined {
  const live = text.replace(/\r|^\s*[#;].*$/gm, '').replaceAll('\\\n', ' ');
  const sections = live.split(/^\[/m).map((section) => section.split(/\]([^]*)/));
  if (!sections.some(([title]) => title?.startsWith('testenv'))) return undefined;
  const valueOf = (title: string, key: string): string | undefined => {
    const section = sections.find(([one = '']) => expand(one).includes(title))?.[1] ?? '';
    return new RegExp(`^${key} *=(.*(?:\\n(?:[ \\t].*)?)*)$`, 'm').exec(section)?.[1];
  };
  return {
    file,
    defaults: expand(valueOf('tox', 'env_?list') ?? valueOf('tox:tox', 'env_?list') ?? ''),
    commandsOf: (environment) =>
      COMMAND_KEYS.map(
        (key) => valueOf(`testenv:${environment}`, key) ?? valueOf('testenv', key) ?? '',
      )
        .join('\n')
        .replace(
          /\{\[([^\]]+)\](\w+)\}/g,
          (_, title: string, key: string) => valueOf(title, key) ?? '',
        )
        .split('\n')
        .flatMap((line) => {
          const [, condition, code = ''] = /^\s*(?:([\w!,{}.-]+): )?\s*[-!]?(.*)/.exec(line) ?? [];
          return condition === undefined || applies(condition, environment) ? code : [];
        }),
  };
}

function fromToml(file: string, text: string): ToxConfig | undefined {
  const schema = file.endsWith('tox.toml') ? tomlSchema : pyprojectSchema;
  const config = orUndefined(() => schema.parse(parseToml(text)));
  if (!config) return undefined;
  if (config.legacy_tox_ini !== undefined) return fromIni(file, config.legacy_tox_ini);
  if (text === '') return undefined;
  const wordOf = (word: unknown): string =>
    typeof word === 'string' ? shellWords([word]) : '{posargs}';
  return {
    file,
    defaults: config.env_list,
    commandsOf: (environment) =>
      COMMAND_KEYS.flatMap(
        (key) => config.env[environment]?.[key] ?? config.env_run_base?.[key] ?? [],
      ).map((words) => words.map(wordOf).join(' ')),
  };
}

/** `py{39,310}, lint` is three names. */
function expand(list: string): string[] {
  let names: string[] = list.match(/(?:\{[^}]*\}|[^\s,])+/g) ?? [];
  for (let round = 0; round < 4 && names.length < 200; round++) {
    names = names.flatMap((name) => {
      const [, before, choices, after] = /^(.*?)(?<!\$)\{([^}]*)\}(.*)/.exec(name) ?? [];
      return choices?.split(',').map((one) => `${before ?? ''}${one.trim()}${after ?? ''}`) ?? name;
    });
  }
  return names;
}

/** A condition such as `lint,py39-!win` names factors of the environment. */
function applies(condition: string, environment: string): boolean {
  const factors = environment.split('-');
  return expand(condition).some((choice) =>
    choice
      .split('-')
      .every((one) => factors.includes(one.replace('!', '')) !== one.startsWith('!')),
  );
}

function substitute(line: string, given: string): string {
  return line
    .replace(/\{(toxinidir|tox_root)\}/g, '.')
    .replace(/\{(env_?|base_?)python\}/g, 'python')
    .replace(/\{\/\}/g, '/')
    .replace(/\{(env_?(tmp_?|bin_?)?dir|(tox)?work_?dir)\}/g, '.tox')
    .replace(/\{posargs:?([^{}]*)\}|\[\]/g, (_, fallback?: string) => given || (fallback ?? ''))
    .replace(/(?<!\$)\{\w[^{}]*\}/g, '${unknown}');
}
