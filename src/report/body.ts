import type { Run } from '../formats/run.js';
import { pullRequestLink, type PullRequestRef } from './links.js';
import { blocks, firstThatFits } from './markdown.js';

/** What the comment and the fix PR's body are both made from. */
export interface BodyInput {
  run: Run;
  /** Such as `https://github.com/owner/name`. */
  repositoryUrl: string;
  /** Earlier fix PRs that stay open, since they fix more. */
  kept?: readonly PullRequestRef[];
  /** An HTML comment to end with. It counts towards the size limit. */
  marker?: string;
}

export interface Size {
  /** Rows of the comment's table, or fixes that the fix PR describes. */
  entries: number;
  folds: number;
  /** Items of each list. */
  items: number;
  /** Characters of each quoted text. */
  excerpt: number;
  /** Ids in each list that programs read. They are the last thing to be cut. */
  ids: number;
}

const SIZES: Size[] = [
  { entries: 100, folds: 10, items: 20, excerpt: 4000, ids: Infinity },
  { entries: 30, folds: 10, items: 5, excerpt: 1000, ids: Infinity },
  { entries: 10, folds: 3, items: 5, excerpt: 500, ids: Infinity },
  { entries: 3, folds: 0, items: 3, excerpt: 300, ids: Infinity },
  { entries: 10, folds: 3, items: 5, excerpt: 500, ids: 50 },
  { entries: 3, folds: 0, items: 3, excerpt: 300, ids: 20 },
  { entries: 0, folds: 0, items: 0, excerpt: 0, ids: 0 },
];

/** The fullest version that GitHub takes, with the marker as its last line. */
export function fittedBody({ marker }: BodyInput, render: (size: Size) => string): string {
  return firstThatFits(SIZES, (size) => blocks(render(size), marker));
}

export function keptNotes({ kept = [] }: BodyInput): string {
  return blocks(
    ...kept.map(
      (fix) =>
        `**Note:** The earlier fix PR ${pullRequestLink(fix)} stays open: it has a fix that this run lacks.`,
    ),
  );
}
