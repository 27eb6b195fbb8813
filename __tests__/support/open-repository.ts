import { findCheckout } from '../../src/workspace/checkout.js';
import { Repository } from '../../src/workspace/repository.js';
import { cleanEnv } from './environment.js';
import type { Project } from './project.js';
import { temporaryDirectory } from './temporary.js';

/** A project as a run sees it: the private repository, and the commit of its files as they are. */
export async function openRepository(project: Project) {
  const checkout = await findCheckout(project.path, cleanEnv);
  const repository = await Repository.create(temporaryDirectory(), checkout.git, checkout);
  return { repository, head: await repository.snapshot(checkout) };
}
