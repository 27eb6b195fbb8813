import tests from './jest.config.js';

/** The tests that need other programs, or try long lists of cases. See docs/contributing.md. */
export default {
  ...tests,
  testMatch: ['**/*.integration.test.ts'],
  testPathIgnorePatterns: ['/fixtures/'],
};
