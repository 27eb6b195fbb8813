import { stringify } from 'yaml';
import type { Model } from '../../agent/model.js';
import type { PhaseName } from '../../formats/change-result.js';
import type { Intent } from '../../formats/intent.js';
import { runPath, type Withheld } from '../../formats/run.js';
import { mapChange } from '../../proof/change-map.js';
import type { Scope } from '../../review/scope.js';
import type { Environment } from '../../workspace/environment.js';
import { noKey, ReviewEngine } from '../review/engine.js';
import type { Session } from '../session/session.js';

/** What the phases share. */
export interface Work {
  session: Session & { model: Model };
  /** Holds the code with all accepted patches, whichever phase made them. */
  engine: ReviewEngine;
  scope: Scope;
  intent: Intent;
  /** Why nothing may be fixed. */
  withheld?: Withheld;
  /** `audit --no-rewrite`. */
  reportOnly?: boolean;
}

export async function beginWork(
  session: Session,
  { scope, env, withheld }: Pick<Work, 'scope' | 'withheld'> & { env: Environment },
): Promise<Work> {
  const { model, repository, change, title, body } = session;
  if (!model) throw noKey();
  // On the default branch there is no base, but the scope still has commits to look back over.
  const since = change.base ?? scope.since;
  const { hunks } = mapChange(await repository.changes(since, change.head), undefined);
  const intent = { title, body, diff: await repository.diff(since, change.head), hunks };
  const engine = new ReviewEngine({ ...session, model: model.labelled('review') }, env, 'deep');
  return { session: { ...session, model }, engine, scope, intent, withheld };
}

/** The same work, with its model calls counted as this phase's. */
export function during(phase: PhaseName, work: Work): Work {
  return { ...work, session: { ...work.session, model: work.session.model.labelled(phase) } };
}

/** Secrets go before YAML folds and indents them, after which they could not be found. */
export function writeLog(work: Work, name: string, value: unknown): Promise<void> {
  return work.session.folder.writeText(`logs/${name}.yaml`, stringify(redacted(work, value)));
}

export function redacted<T>({ session }: Work, value: T): T {
  const text = JSON.stringify(value, (_key, field: unknown) =>
    typeof field === 'string' ? session.secrets.redact(field) : field,
  );
  return JSON.parse(text) as T;
}

export function logsOf({ session }: Work): string {
  return `${runPath(session.runId)}logs/`;
}
