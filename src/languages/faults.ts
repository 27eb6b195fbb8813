import type { z } from 'zod';
import { orUndefined } from '../formats/or-undefined.js';
import type { Fault } from './checker.js';

/** A fault for each match of the patterns, from the groups that are named after its fields. */
export function faultsMatching(output: string, ...patterns: RegExp[]): Fault[] {
  return patterns.flatMap((pattern) =>
    [...output.matchAll(pattern)].map(({ groups = {} }) => faultOf(groups)),
  );
}

/** GitHub's `::error file=…::message` lines. The title is taken as the rule. */
export function annotatedFaults(output: string, withWarnings = false): Fault[] {
  const unescape = (text: string): string => text.replace(/%(0[AD]|25|2C|3A)/g, decodeURIComponent);
  return [...output.matchAll(/^::(error|warning) (.*?)::(.*)$/gm)]
    .filter(([, level]) => withWarnings || level === 'error')
    .map(([, , properties = '', message = '']) => {
      const pairs = [...properties.matchAll(/(\w+)=([^,]*)/g)];
      const { file, line, col, title } = Object.fromEntries(
        pairs.map(([, name = '', value = '']) => [name, unescape(value)]),
      );
      return faultOf({ path: file, line, column: col, rule: title, message: unescape(message) });
    });
}

/** The lines of the output that are JSON of this shape. */
export function jsonLines<T>(output: string, schema: z.ZodType<T>): T[] {
  const lines: string[] = output.match(/^[[{].*[\]}]$/gm) ?? [];
  return lines.flatMap((line) => orUndefined(() => [schema.parse(JSON.parse(line))]) ?? []);
}

function faultOf({ path, line, column, rule, message }: Partial<Record<string, string>>): Fault {
  return {
    path,
    line: Number(line) || undefined,
    column: Number(column) || undefined,
    rule,
    message: message?.trim(),
  };
}
