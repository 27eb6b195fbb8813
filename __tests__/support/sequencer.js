import Sequencer from '@jest/test-sequencer';

/** Small files that take minutes. On a fresh machine jest goes by size, and would end on them. */
const SLOWEST =
  /\/(contract|corpus|workflows|(same-)?verdicts|every-interruption)(\.integration)?\.test\.ts$/;

export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => SLOWEST.test(b.path) - SLOWEST.test(a.path));
  }
}
