// The last word of .ci/run, from jest's JSON report and the list of steps that failed.
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';

const [reportPath, failedStepsPath] = process.argv.slice(2);
const files = existsSync(reportPath) ? JSON.parse(readFileSync(reportPath)).testResults : [];
const steps = readFileSync(failedStepsPath, 'utf8').split('\n').filter(Boolean);

const tests = files.flatMap(({ name, status, assertionResults }) => {
  const path = relative('.', name);
  const cases = assertionResults.map((test) => [test.status, `${path}: ${test.fullName}`]);
  const crashed = status === 'failed' && !cases.some(([outcome]) => outcome === 'failed');
  return crashed ? [...cases, ['crashed', path]] : cases;
});

// Every program is installed here, so a skipped test is one that nobody runs.
const badTests = tests.filter(([status]) => status !== 'passed');
const badSteps = steps.filter((step) => step !== 'npm test' || badTests.length === 0);
const failures = [...badTests, ...badSteps.map((step) => ['failed', step])];
const passed = tests.length - badTests.length;

for (const [status, name] of failures) console.log(`${status}: ${name}`);
console.log(`${passed} passed, ${failures.length} failed`);
process.exitCode = failures.length === 0 && passed > 0 ? 0 : 1;
