import type { Candidate } from '../../../src/proof/rules/rule.js';
import { Git } from '../../../src/workspace/git.js';
import { Repository } from '../../../src/workspace/repository.js';
import { cleanEnv } from '../../support/environment.js';
import { makeProject, type Files } from '../../support/project.js';
import { temporaryDirectory } from '../../support/temporary.js';

/** A private repository with a base and a change, and a way to put patches on top. */
export async function historyOf(files: { base: Files; change?: Files }) {
  const project = makeProject(files);
  const directory = temporaryDirectory();
  const repository = await Repository.create(directory, Git.in(directory, cleanEnv));
  await repository.git.text(['fetch', '--quiet', project.path, 'HEAD']);
  const [base, head] = project.git('rev-parse', 'main', 'HEAD').split('\n');

  async function candidate(patch: Files): Promise<Candidate> {
    const edits = Object.entries(patch).map(([path, content]) => ({
      path,
      content: content ?? undefined,
    }));
    const commit = await repository.edit(head, edits);
    const changes = await repository.changes(head, commit);
    return {
      id: 't-001',
      rationale: '',
      parent: head,
      commit,
      patch: await repository.patch(head, commit),
      changes,
    };
  }
  return { repository, base, head, candidate };
}
