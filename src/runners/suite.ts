import type { SelectionSlot } from './selection-slot.js';

/** A command that runs tests, and where. */
export interface Suite {
  name: string;
  /** Relative to the repository's root, which is `.`. */
  directory: string;
  command: string;
  /** Globs, from `directory`, of the JUnit XML that the command writes. */
  reportPaths: string[];
  /** Absent when the command takes no selection of tests. */
  slot?: SelectionSlot;
}
