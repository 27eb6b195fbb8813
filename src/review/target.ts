import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { readReview, type ReviewFile } from '../formats/review-file/read.js';
import { UserError } from '../formats/user-error.js';
import { findPhase, padded, PHASE_NUMBER, type Project } from './planning.js';

/** The review that `review-fix` was pointed at. */
export interface Target {
  reviewPath: string;
  reportPath: string;
  folder: string;
  /** The phase's number, when the argument or the file's name gives one. */
  phase?: string;
}

/** `given` is a phase number, or a path from where PRoctor was started. */
export async function findTarget(project: Project, given: string): Promise<Target> {
  const path = resolve(project.root, project.directory, given);
  const isPath = !PHASE_NUMBER.test(given) && (/\/|\.md$/i.test(given) || existsSync(path));
  const reviewPath = isPath ? path : (await findPhase(project, given)).reviewPath;
  const number = /^(\d+(?:\.\d+)*)-REVIEW\./i.exec(basename(reviewPath))?.[1];
  return {
    reviewPath,
    reportPath: `${reviewPath.replace(/\.md$/i, '')}-FIX.md`,
    folder: dirname(reviewPath),
    phase: number && padded(number),
  };
}

export function readTarget({ reviewPath, phase }: Target): Promise<ReviewFile> {
  if (existsSync(reviewPath)) return readReview(reviewPath);
  const command = phase ? `proctor review --phase ${phase}` : 'proctor review';
  throw new UserError(`There is no review at ${reviewPath}.`, `Run \`${command}\` first.`);
}

/** The phase that commits and reports are labelled with: the target's, or else the review's own word. */
export function phaseOf(target: Target, review: ReviewFile): string | undefined {
  const number = /^\d+(\.\d+)*/.exec(review.phase ?? '')?.[0];
  return target.phase ?? (number && padded(number));
}

/** Where a file is kept before the pass with this number overwrites it. */
export function backupPath(path: string, pass: number): string {
  return `${path.replace(/\.md$/i, '')}.iter${pass}.md`;
}
