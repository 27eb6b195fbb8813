import {
  describeDiagnostic,
  type Check,
  type CheckResult,
  type Unavailable,
} from '../checks/check.js';
import type { Comparison } from '../checks/compare.js';
import type { TestResult } from '../formats/test-results.js';
import { clip } from '../formats/text.js';
import { checkCommand } from '../runners/rerun-command.js';
import { causeOf } from './cause.js';
import type { Failure } from './failure.js';

export type Introduced = Comparison & { status: 'introduced' };

const EVIDENCE_LINES = 8;
const MAX_OUTPUT = 8000;

/** A check that fails on a commit, with the faults that it lacks on `since`. */
export function checkFailure(
  id: string,
  check: Check,
  { commit, since }: { commit: string; since?: string },
  comparison: Introduced,
): Failure {
  const { diagnostics } = comparison;
  const faults = diagnostics.map(describeDiagnostic);
  const printed = comparison.result.output.split('\n').filter((line) => line.trim() !== '');
  const telling =
    faults.length > 0 ? faults.slice(0, EVIDENCE_LINES) : printed.slice(-EVIDENCE_LINES);
  const more = faults.length > EVIDENCE_LINES ? [`and ${faults.length - EVIDENCE_LINES} more`] : [];
  const result: TestResult = {
    id,
    kind: 'check',
    status: 'fail',
    name: check.name,
    file: diagnostics[0]?.path,
    reason: 'error',
    command: checkCommand(check),
    evidence: clip([...telling, ...more].join('\n'), 1000) || 'It fails, and prints nothing.',
    output_excerpt: clip(outputOfCheck(comparison), MAX_OUTPUT),
  };
  return { result, commit, check: { ...check, since, diagnostics } };
}

/** The new faults first, since the check's own output may list old ones too. */
export function outputOfCheck({ diagnostics, result }: Introduced): string {
  if (diagnostics.length === 0) return result.output;
  const faults = diagnostics.map(describeDiagnostic).join('\n');
  const messages = [...new Set(diagnostics.map(({ message }) => message))].filter(Boolean);
  const rest = result.output
    .split('\n')
    .filter((line) => !messages.some((message) => line.includes(message)))
    .join('\n');
  return rest.trim() ? `${faults}\n\nThe check also printed:\n${rest}` : faults;
}

export function firstFaultOf({ diagnostics: [first], result }: Introduced): string {
  return first ? describeDiagnostic(first) : causeOf(result.output);
}

export function noteOnPreexisting({ name }: Check, { diagnostics }: CheckResult): string {
  const rest = diagnostics.some(({ path, isUnread }) => path !== undefined && !isUnread)
    ? 'the change adds no fault to it'
    : 'PRoctor cannot tell its faults apart, so it may be hiding a new fault';
  return `The check "${name}" fails on the base too, and ${rest}. To have it fixed, set \`fix_pre_existing\`.`;
}

export function noteOnUnavailable({ name }: Check, { reason, remedy }: Unavailable): string {
  return `The check "${name}" cannot run here, so it guards no fix. ${reason} ${remedy}`;
}
