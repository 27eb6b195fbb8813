import { stringify } from 'yaml';
import type { Model } from '../../agent/model.js';
import type { PhaseName } from '../../formats/change-result.js';
import type { Intent } from '../../formats/intent.js';
import { runPath } from '../../formats/run.js';
import type { Reason } from '../../repair/problem.js';
import type { Scope } from '../../review/scope.js';
import { redactedCopy } from '../../workspace/secrets.js';
import { startReviewing, type Reviewing, type ReviewingOptions } from '../review/reviewing.js';
import type { TestNeeds } from '../run-tests.js';
import type { FixerNeeds } from '../session/choose-fixer.js';
import { intentBetween } from '../session/intent.js';
import { noModel } from '../session/open-model.js';
import type { Session } from '../session/session.js';
import { reasonFor } from '../session/withholding.js';

/** What the phases share. `copy` holds all accepted patches, whichever phase made them. */
export interface Work extends Pick<Reviewing, 'copy' | 'reviewer' | 'fixEach'> {
  session: FixerNeeds & TestNeeds & Pick<Session, 'runId' | 'progress'> & { model: Model };
  scope: Scope;
  intent: Intent;
  /** Why nothing may be fixed. */
  withheld?: Reason;
}

export async function beginWork(
  session: Session,
  scope: Scope,
  options: ReviewingOptions,
): Promise<Work> {
  const { model, change } = session;
  if (!model) throw noModel();
  // On the default branch there is no base, but the scope still has commits to look back over.
  const intent = await intentBetween(session, change.base ?? scope.since, change.head);
  const reviewing = startReviewing(
    { ...session, model: model.labelled('review') },
    { ...options, fixerTier: 'deep' },
  );
  const withheld = options.withheld && reasonFor(options.withheld);
  return { ...reviewing, session: { ...session, model }, scope, intent, withheld };
}

/** The same work, with its model calls counted as this phase's. */
export function during(phase: PhaseName, work: Work): Work {
  return { ...work, session: { ...work.session, model: work.session.model.labelled(phase) } };
}

/** Secrets go before YAML folds and indents them, after which they could not be found. */
export function writeLog(work: Pick<Work, 'session'>, name: string, value: unknown): Promise<void> {
  return work.session.folder.writeText(`logs/${name}.yaml`, stringify(redacted(work, value)));
}

export function redacted<T>({ session }: Pick<Work, 'session'>, value: T): T {
  return redactedCopy(value, session.secrets.redact);
}

export function logsOf({ session }: Pick<Work, 'session'>): string {
  return `${runPath(session.runId)}logs/`;
}
