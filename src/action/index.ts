// An ignored event should cost little more than starting Node, so all else is loaded on demand.
import { appendFileSync } from 'node:fs';
import { readTrigger } from '../github/events.js';

const env = { ...process.env };

try {
  // So that `fromJSON` works in later steps, however this one ends.
  if (env.GITHUB_OUTPUT) appendFileSync(env.GITHUB_OUTPUT, 'fix-pr-ref=null\ncost-usd=0\n');
  const trigger = await readTrigger(env, env['INPUT_PR-NUMBER']);
  if (trigger.kind === 'ignored') console.log(`Nothing to do. ${trigger.reason}`);
  else await (await import('./main.js')).main(trigger, env);
} catch (error) {
  (await import('./log.js')).fail(error);
}
