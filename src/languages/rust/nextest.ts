import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { orUndefined } from '../../formats/or-undefined.js';
import type { Adapter, Report } from '../../probes/adapter.js';
import { linesOf, parseLine, readLogs, type Log } from '../../probes/event-log.js';
import { execScript } from '../../probes/install.js';
import { readReportFiles } from '../../probes/report-paths.js';
import { isOnPath } from '../../workspace/files.js';
import { Folder } from '../../workspace/folder.js';
import { locate, reasonOf } from './cargo-output.js';
import { exactSelection, START_CARGO } from './cargo-probe.js';
import { cargo } from './cargo.js';

const CONFIG = '.config/nextest.toml';
const DETECTED = /^cargo nextest run( --workspace)?($| && cargo test( --workspace)? --doc$)/;

/** Only Cargo's metadata says which source file a test binary is built from. */
const PROBE = String.raw`
const fs = require('node:fs');
const runtime = require('./runtime.cjs');
const [program, ...given] = process.argv.slice(2);
const targets = runtime.enter('nextest');
const switches = ['--fail-fast', '--ff', '--no-fail-fast', '--nff', '--no-capture', '--nocapture'];
const args = runtime.without(given, switches, ['--max-fail', '--color', ...(targets ? ['--partition'] : [])]);

const manifest = args.filter((arg, index) => arg.startsWith('--manifest-path') || args[index - 1] === '--manifest-path');
const toLog = { stdio: ['ignore', fs.openSync(runtime.logFile() + '.out', 'a'), 'ignore'] };
require('node:child_process').spawnSync('cargo', ['metadata', '--no-deps', '--format-version=1', ...manifest], toLog);

const config = runtime.logFile() + '.toml';
fs.writeFileSync(config, 'profile.default.junit.path = ' + JSON.stringify(runtime.logFile() + '.xml'));
const flags = ['--tool-config-file=proctor:' + config];
if (targets) process.env.NEXTEST_NO_TESTS = 'pass';
${START_CARGO}`;

const targetSchema = z.object({
  name: z.string(),
  kind: z.array(z.string()),
  src_path: z.string(),
});
const metadataSchema = z.object({
  workspace_root: z.string(),
  packages: z.array(z.object({ name: z.string(), targets: z.array(targetSchema) })),
});
type Metadata = z.infer<typeof metadataSchema>;

const profileSchema = z.object({ junit: z.object({ path: z.string().optional() }).optional() });
const configSchema = z.object({
  store: z.object({ dir: z.string() }).catch({ dir: 'target/nextest' }),
  profile: z.record(z.string(), profileSchema),
});

export const nextest: Adapter = {
  name: 'nextest',
  invocation: /^cargo( \+\S+)?[ -]nextest( nextest)? r(un)?(?!.* --no-run)( |$)/,
  detect(folder) {
    const plain = folder.has(CONFIG) ? cargo.detect(folder) : undefined;
    const command = plain?.replace('test', 'nextest run');
    // nextest leaves documentation tests out.
    return command && hasDocTests(folder) ? `${command} && ${plain} --doc` : command;
  },
  instrument(run) {
    const calls = '"nextest run "* | "nextest r "* | +*" nextest run"';
    const shim = `case "$1 $2 $3" in ${calls}) ${execScript('nextest.cjs', run)} ;; esac`;
    return {
      files: { 'nextest.cjs': PROBE },
      shims: { cargo: shim, 'cargo-nextest': shim },
      amend: (command) =>
        isOnPath('cargo-nextest', run.env) ? command : command.replace(DETECTED, 'cargo test$1'),
    };
  },
  async read(run) {
    const logs = await readLogs('nextest', run);
    return (await Promise.all(logs.map(readRun))).flat();
  },
  rerun: ({ titles }) => ({ program: 'cargo nextest run', selection: exactSelection(titles) }),
};

function hasDocTests(folder: Folder): boolean {
  const sources = folder.find(['**/src/**/*.rs'], 6);
  return (
    sources.some((path) => path.endsWith('src/lib.rs')) &&
    sources.some((path) => /^\s*\/\/[/!] ```/m.test(folder.text(path)))
  );
}

async function readRun(log: Log): Promise<Report[]> {
  let metadata: Metadata | undefined;
  let profile: string | undefined;
  let complete = false;
  for await (const line of linesOf(log.printed)) {
    metadata ??= parseLine(line, metadataSchema);
    profile ??= /^ *Nextest run ID \S+ with nextest profile: (\S+)/.exec(line)?.[1];
    complete ||= /^ +Summary \[/.test(line);
  }
  // With no profile named, the build failed and nothing ran.
  if (!metadata || !profile) return [];
  const paths = [log.printed.replace(/\.out$/, '.xml'), configuredReport(metadata, profile)];
  const path = paths.find((one) => one !== undefined && existsSync(one));
  if (!complete || path === undefined) return [{ results: [], complete: false }];

  const sources = sourcesOf(metadata);
  const reports = await readReportFiles([path], ({ name, group, message }) => {
    const source = sources.get(group);
    return {
      ...(source && locate(name, source)),
      reason: reasonOf(message),
      target: { runner: 'nextest', folder: log.folder, titles: [name] },
    };
  });
  return reports.map((report) => ({ ...report, exitCode: log.exitCode }));
}

/** The project's own place for the report, which overrules ours. */
function configuredReport({ workspace_root: root }: Metadata, profile: string): string | undefined {
  const config = orUndefined(() => configSchema.parse(parse(new Folder(root).text(CONFIG))));
  const path = config?.profile[profile]?.junit?.path ?? config?.profile.default?.junit?.path;
  return config && path && resolve(root, config.store.dir, profile, path);
}

/** Each binary's root file, by the id that nextest gives the binary. */
function sourcesOf({ packages }: Metadata): Map<string, string> {
  const entries = packages.flatMap((crate) =>
    crate.targets.map(({ name, kind: [kind = ''], src_path: source }) => {
      if (/lib$|^proc-macro$/.test(kind)) return [crate.name, source] as const;
      return [`${crate.name}::${kind === 'test' ? '' : `${kind}/`}${name}`, source] as const;
    }),
  );
  return new Map(entries);
}
