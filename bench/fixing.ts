import assert from 'node:assert/strict';
import { fixWith, lastRun, proctor } from '../__tests__/support/cli.js';
import { startModelServer, type Script } from '../__tests__/support/model-server.js';
import { mending } from '../__tests__/support/node-project.js';
import type { Project } from '../__tests__/support/project.js';

/** A run that went wrong is quick, so each of these makes sure that the run did its work. */
function assertFixed({ outcomes }: { outcomes: object }, count: number) {
  assert.deepEqual(Object.values(outcomes), Array(count).fill('fixed'));
}

/** `proctor fix` with a `fixer_command` that mends these modules at once. */
export async function fixWithCommand(project: Project, names: string[]) {
  const result = await fixWith(project, mending(...names));
  assertFixed(result, names.length);
  return result;
}

/** `proctor fix` with the scripted model. Gives the requests that it sent. */
export async function fixWithModel(
  project: Project,
  failures: number,
  scripts: { fixer: Script; reviewer: Script },
) {
  const model = await startModelServer({
    fixer: scripts.fixer,
    'patch reviewer': scripts.reviewer,
  });
  const { code, stdout, stderr } = await proctor(project, ['fix'], { env: model.env });
  assert.deepEqual(model.rejected, []);
  assert.equal(code, 0, stdout + stderr);
  assertFixed(lastRun(project), failures);
  assert.ok(model.requestsOf('patch reviewer').length >= failures);
  return model.requests;
}
