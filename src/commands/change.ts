import { needsAttention, type AuditResult, type ChangeResult } from '../formats/change-result.js';
import { chooseScope, scopeOfChange, type Scope, type ScopeRequest } from '../review/scope.js';
import { analyseTests } from './change/audit-analysis.js';
import { auditPhase } from './change/audit-phase.js';
import { analyseCode, reviewPhase } from './change/review-phase.js';
import { testPhase, withLaterCures } from './change/test-phase.js';
import { validationPhase, type Confirm } from './change/validation-phase.js';
import { beginWork, during, logsOf, redacted, writeLog, type Work } from './change/work.js';
import { withSession, type Session, type SessionRequest } from './session/session.js';

interface ChangeOptions {
  skipReview?: boolean;
  confirm: Confirm;
}

type LocalRequest = SessionRequest & ScopeRequest;

/** Review, test audit, tests and fix validation. Each phase builds on the patches of the last. */
export async function runPhases(work: Work, options: ChangeOptions): Promise<ChangeResult> {
  const [findings, analysis] = await Promise.all([
    options.skipReview ? undefined : analyseCode(during('review', work)),
    analyseTests(during('audit', work)),
  ]);
  const review = await reviewPhase(during('review', work), findings);
  const audit = await auditPhase(during('audit', work), analysis);
  const { test, cases } = await testPhase(during('test', work));
  const validation = await validationPhase(during('validation', work), cases, options.confirm);
  return conclude(work, { review, audit, test: withLaterCures(test, cases), validation });
}

export function change(request: LocalRequest & ChangeOptions): Promise<ChangeResult> {
  return locally(request, (work) => runPhases(work, request));
}

/** Phase 2 on its own. */
export function audit(request: LocalRequest & { rewrite: boolean }): Promise<AuditResult> {
  return locally(request, async (whole) => {
    const detail = 'It misses a mutation. Run without --no-rewrite to have it rewritten.';
    const withheld = request.rewrite ? undefined : ({ outcome: 'no_fixer', detail } as const);
    const work = during('audit', { ...whole, withheld });
    const phase = await auditPhase(work, await analyseTests(work));
    return redacted(work, { ...phase, logs: logsOf(work) });
  });
}

function locally<T>(request: LocalRequest, command: (work: Work) => Promise<T>): Promise<T> {
  return withSession({ ...request, needsModel: true }, async (session) => {
    const scope = await scopeFor(session, request);
    return command(await beginWork(session, scope, { env: request.env }));
  });
}

/** As for a review, but a base that the user named is what the files are compared with. */
async function scopeFor(
  session: Pick<Session, 'checkout' | 'repository' | 'change' | 'headSha' | 'progress'>,
  request: LocalRequest,
): Promise<Scope> {
  const { subject, paths } = request;
  const { base, head } = session.change;
  if (subject.kind !== 'local' || !subject.base || !base) return chooseScope(session, request);
  return paths.length > 0
    ? { ...(await chooseScope(session, request)), since: base }
    : scopeOfChange(session.repository, base, head, `the changes since ${subject.base}`);
}

async function conclude(work: Work, phases: ChangeResult['phases']): Promise<ChangeResult> {
  const { copy, session } = work;
  const result: ChangeResult = {
    status: Object.values(phases).some(needsAttention) ? 'requires_attention' : 'success',
    phases,
    tests: await copy.tests(),
    files: await session.repository.changedPaths(session.change.head, copy.tip),
    notes: session.notes,
    logs: logsOf(work),
    usage: session.model.usage,
  };
  await writeLog(work, 'change', result);
  return redacted(work, result);
}
