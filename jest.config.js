export default {
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/fixtures/'],
  modulePathIgnorePatterns: ['/fixtures/'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/setup.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  // Scenarios run real test runners, so a limit only catches a hang.
  testTimeout: 300_000,
  maxWorkers: '100%',
};
