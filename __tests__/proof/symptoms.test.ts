import { environmentalLine } from '../../src/proof/symptoms.js';

test.each([
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', true],
  ['/bin/sh: 1: psql: not found', true],
  ['bash: psql: command not found', true],
  ['Error: user 7: not found', false],
  ['Error: Not Found', false],
  ["  > 12 |   expect(error.code).toBe('ECONNREFUSED');", false],
])('%s blames the machine: %s', (message, blames) => {
  expect(environmentalLine(message) !== undefined).toBe(blames);
});
