import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
} from 'yaml';
import { decodeText, requireSize } from './documents.js';
import { messageOf, UserError } from './user-error.js';

const MAX_YAML_BYTES = 64 * 1024;
const MAX_YAML_DEPTH = 20;
const MAX_ALIASES = 100;

export type KeyPath = readonly PropertyKey[];

/** Every scalar is text, so that `1.10` and `no` keep their spelling until their key is known. */
export type Written = string | null | Written[] | { [key: string]: Written };

export interface YamlFile {
  value: Written;
  /** `name:line` of a key, or of the nearest one above it. */
  placeOf(path: KeyPath): string;
}

const QUOTE_IT = 'Indent with spaces, and quote a value that starts with one of * ! & @ ` % { [.';

export function readYaml(name: string, bytes: Uint8Array): YamlFile {
  requireSize(name, bytes.length, MAX_YAML_BYTES);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw new UserError(`${name} is not text.`, 'Save it as UTF-8.');

  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    schema: 'failsafe',
    merge: true,
    prettyErrors: false,
    customTags: ['null'],
    logLevel: 'error',
    lineCounter,
  });
  const at = (offset: number): string => `${name}:${lineCounter.linePos(offset).line}`;

  const [fault] = [...document.errors, ...document.warnings];
  if (fault?.code === 'RESOURCE_EXHAUSTION') throw tooDeep(name);
  if (fault) {
    const line = text.split('\n')[lineCounter.linePos(fault.pos[0]).line - 1] ?? '';
    const problem = `${at(fault.pos[0])}: ${fault.message}, in \`${line.trim().slice(0, 60)}\`.`;
    throw new UserError(problem, remedyFor(fault.code, line));
  }
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new UserError(
        `${at(alias.range?.[0] ?? 0)}: *${alias.source} names no anchor.`,
        QUOTE_IT,
      );
    },
  });
  return {
    value: valueOf(document, name),
    placeOf: (path) => at(offsetOf(document.contents, path) ?? 0),
  };
}

function remedyFor(code: string, line: string): string {
  if (code === 'DUPLICATE_KEY') return 'Keep one of them.';
  return line.includes('\u00A0') ? 'Replace its no-break space with a plain one.' : QUOTE_IT;
}

function valueOf(document: Document, name: string): Written {
  let value: Written;
  try {
    value = document.toJS({ maxAliasCount: MAX_ALIASES }) as Written;
  } catch (error) {
    throw new UserError(
      `${name}: ${messageOf(error)}.`,
      `Use fewer aliases: the limit is ${MAX_ALIASES}.`,
    );
  }
  if (!fitsDepth(value, MAX_YAML_DEPTH)) throw tooDeep(name);
  return value;
}

/** An alias inside its own anchor has no end, and so does not fit either. */
function fitsDepth(value: Written, levels: number): boolean {
  if (value === null || typeof value === 'string') return true;
  return levels > 0 && Object.values(value).every((child) => fitsDepth(child, levels - 1));
}

function tooDeep(name: string): UserError {
  return new UserError(`${name} is nested too deeply.`, `The limit is ${MAX_YAML_DEPTH} levels.`);
}

function offsetOf(node: unknown, [key, ...rest]: KeyPath): number | undefined {
  const startOf = (one: unknown): number | undefined => (isNode(one) ? one.range?.[0] : undefined);
  if (isSeq(node) && typeof key === 'number') {
    return offsetOf(node.items[key], rest) ?? startOf(node.items[key]);
  }
  const pair = isMap(node)
    ? node.items.find((one) => isScalar(one.key) && one.key.value === key)
    : undefined;
  return pair && (offsetOf(pair.value, rest) ?? startOf(pair.key));
}
