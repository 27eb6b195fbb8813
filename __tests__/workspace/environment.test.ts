import { pushSwitchIn } from '../../src/workspace/environment.js';

test.each([
  ['on', ['1']],
  ['off', ['0', 'false', ' No\r']],
  ['unset', [undefined, '', ' ']],
  ['unclear', ['true', 'yes', '1 ', '2']],
])('PROCTOR_PUSH_FIX is %s with %j', (meaning, values) => {
  for (const value of values) expect(pushSwitchIn({ PROCTOR_PUSH_FIX: value })).toBe(meaning);
});
