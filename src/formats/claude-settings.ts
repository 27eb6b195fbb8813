import { isUtf8 } from 'node:buffer';
import { z } from 'zod';
import { decodeText, faultIn, parseJson } from './documents.js';
import { UserError } from './user-error.js';

export const SETTINGS_FILE = '.claude/settings.json';

const ENTRY = {
  matcher: 'Write|Edit',
  hooks: [{ type: 'command', command: 'proctor hook', timeout: 10 }],
};

/** Also by a path, or through `npx`. */
const RUNS_OUR_HOOK = /\bproctor(-action)?(@\S+)?["']?\s+hook\b/;

const entrySchema = z.looseObject({
  hooks: z.array(z.looseObject({ command: z.string().optional() })).optional(),
});

const settingsSchema = z.looseObject({
  hooks: z.looseObject({ PostToolUse: z.array(entrySchema).nullish() }).nullish(),
});

/** Claude Code's settings with our hook added, laid out as they were. Nothing if they have it. */
export function withHook(saved: Buffer, path: string): string | undefined {
  const text = decodeText(saved);
  if (text.includes('\uFFFD') && !isUtf8(saved)) {
    throw new UserError(`${path} is not UTF-8.`, 'Save it as UTF-8; it was not changed.');
  }
  const settings = text.trim() === '' ? {} : parseJson(text, z.unknown(), path);
  requireSettings(settings, path);

  const entries = settings.hooks?.PostToolUse ?? [];
  const commands = entries.flatMap(({ hooks = [] }) => hooks.map(({ command = '' }) => command));
  if (commands.some((command) => RUNS_OUR_HOOK.test(command))) return undefined;

  const hooks = { ...settings.hooks, PostToolUse: [...entries, ENTRY] };
  const json = JSON.stringify({ ...settings, hooks }, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2);
  const mark = saved.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';
  return `${mark}${json}\n`.replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}

/** Only checks: the schema's own copy would have its keys in another order. */
function requireSettings(
  value: unknown,
  path: string,
): asserts value is z.infer<typeof settingsSchema> {
  const { error } = settingsSchema.safeParse(value);
  if (error) throw new UserError(faultIn(path, error), 'Correct it; it was not changed.');
}
