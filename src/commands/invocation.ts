import type { Access } from '../agent/access.js';
import type { Progress } from '../formats/progress.js';
import type { Environment } from '../workspace/environment.js';

/** What the action and the CLI give every workflow. */
export interface Invocation {
  cwd: string;
  env: Environment;
  /** Aborts on any of `STOP_SIGNALS`. */
  signal: AbortSignal;
  progress: Progress;
  /** Absent when the run must call no model. Whether it can, `accessTo` says once the config is read. */
  modelAccess?: Access;
}

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
