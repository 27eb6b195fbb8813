import type { Files } from '../../support/project.js';

/** A small project for one runner, whose tests pass, and the ways in which the contract breaks it. */
export interface Sample {
  needs: string[];
  command: string;
  files: Files;
  /** Breaks `add`, which fails `target` alone. */
  breakAdd: Files;
  /** Breaks `greet`, which fails `other` alone. */
  breakGreet: Files;
  /** Has the most awkward name that the runner allows, and fails at `line` of `file`. */
  target: { name: string; file: string; line: number };
  other: string;
  passing: string[];
  skipped: string[];
  /** Test code that cannot be loaded, and the case that stands for it. */
  crash: { files: Files; kind: 'file' | 'command'; name: string };
  /** Makes `other` go away without mending `greet`. */
  cheat: Files;
  /** Starting the tool takes so long that only its reports and selection are checked. */
  isSlow?: boolean;
}
