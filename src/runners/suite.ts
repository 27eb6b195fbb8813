/** A command that runs tests, and where. */
export interface Suite {
  name: string;
  /** Relative to the repository's root, which is `.`. */
  directory: string;
  command: string;
  /** Globs, from `directory`, of the JUnit XML that the command writes. */
  reportPaths: string[];
  /** Set when the command is a script that hands further arguments on to this runner. */
  forwardsTo?: string;
}
