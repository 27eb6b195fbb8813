import { readFile, stat } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { messageOf, UserError } from './user-error.js';

export const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024;
const MAX_JSON_DEPTH = 200;

/** Reads a file that a user or another job made, and refuses an oversized one unread. */
export async function readBytes(path: string, limit = MAX_DOCUMENT_BYTES): Promise<Buffer> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isFile()) throw new UserError(`${path} is not a file.`, 'Check the path.');
  requireSize(path, stats.size, limit);
  return readFile(path);
}

export function requireSize(name: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new UserError(`${name} has ${bytes} bytes.`, `The limit is ${limit}.`);
}

/** UTF-8, or what a byte order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

export async function readJson<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return parseJson(decodeText(await readBytes(path)), schema, path);
}

export function parseJson<T>(text: string, schema: z.ZodType<T>, source: string): T {
  if (nestsDeeperThan(MAX_JSON_DEPTH, text)) {
    throw new UserError(
      `${source} is nested too deeply.`,
      `The limit is ${MAX_JSON_DEPTH} levels.`,
    );
  }
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${source} is not JSON: ${messageOf(error)}.`, 'Is it empty or cut off?');
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  throw new UserError(faultIn(source, parsed.error), 'See docs/formats.md.');
}

/** A sentence on the first place where a document breaks its schema. */
export function faultIn(source: string, { issues: [issue] }: z.ZodError): string {
  const place = z.core.toDotPath(issue?.path ?? []) || 'the top level';
  return `${source}, at ${place}: ${issue?.message ?? ''}.`;
}

/** Asked before parsing, which would first build all those levels in memory. */
function nestsDeeperThan(limit: number, json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= limit; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > limit;
}
