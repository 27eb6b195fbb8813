import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { coverageOf } from '../../src/formats/fix-pr-ref.js';
import { lastRun, proctor } from '../support/cli.js';
import { makeProject, Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const BROKEN = [1, 2, 3, 4];
const IDS = BROKEN.map((n) => `t-00${n}`);

/** A runner small enough to be run hundreds of times: a check for each part, and two guards. */
const RUNNER = `
check() { if eval "$2"; then echo "<testcase name='$1'/>"; else echo "<testcase name='$1'><failure message='$1'/></testcase>"; fi; }
{
  echo '<testsuite>'
  for n in ${BROKEN.join(' ')}; do check "part $n" "grep -q ok part$n"; done
  check guard '[ ! -e poison ]'
  check apart '[ ! -e acid ] || [ ! -e water ]'
  echo '</testsuite>'
} > report.xml
! grep -q failure report.xml
`;

const cure = (n: number) => `echo ok > part${n}`;
const printed = (n: number) => {
  const hunk = (file, from, to) => `--- a/${file}\n+++ b/${file}\n@@ -1 +1 @@\n-${from}\n+${to}\n`;
  return `printf %s '${JSON.stringify({ patch: hunk(`part${n}`, 'bad', 'ok') + hunk('shared', 'plain', n) })}'`;
};

/** What the fixer for part n does, as a shell command. */
const BEHAVIOURS: Record<string, (n: number) => string> = {
  good: cure,
  curesTwo: (n) => `${cure(n)}; ${cure((n % 4) + 1)}`,
  useless: (n) => `echo ${n} > noise`,
  givesUp: () => 'true',
  breaksGuard: (n) => `${cure(n)}; echo > poison`,
  breaksAnotherPart: (n) => `${cure(n)}; echo bad > part${((n + 2) % 4) + 1}`,
  addsAcid: (n) => `${cure(n)}; echo acid > acid`,
  addsWater: (n) => `${cure(n)}; echo water > water`,
  buildsOnOthers: (n) => `${cure(n)}; echo ${n} >> shared`,
  conflicts: printed,
  garbage: () => `echo '{"patch": "Done!"}'`,
};

const parts = (content: string) => Object.fromEntries(BROKEN.map((n) => [`part${n}`, content]));
const project = makeProject({
  base: {
    ...parts('ok\n'),
    shared: 'plain\n',
    'run.sh': RUNNER,
    '.pr-test.yml': 'test_command: sh run.sh\nreport_paths: report.xml\n',
  },
  change: { ...parts('bad\n'), feature: 'new\n' },
});

/** Applies the patches to a new clone, as a user would, and gives the names of the tests that fail. */
function failingWith(patchesDir: string, patches: string[]) {
  const clone = new Project(join(temporaryDirectory(), 'clone'));
  project.git('clone', '--quiet', '.', clone.path);
  for (const patch of patches) clone.git('apply', '--3way', join(patchesDir, patch));
  execFileSync('sh', ['-c', 'sh run.sh; true'], { cwd: clone.path });
  return Array.from(clone.read('report.xml').matchAll(/message='(.*?)'/g), ([, name]) => name);
}

test('for any mix of patches, nothing regresses and each failure is told truthfully, once', async () => {
  const behaviour = fc.constantFrom(...Object.keys(BEHAVIOURS));
  const property = fc.asyncProperty(
    fc.array(behaviour, { minLength: 4, maxLength: 4 }),
    async (mix) => {
      const branches = mix.map(
        (name, index) => `*'"id":"${IDS[index]}"'*) ${BEHAVIOURS[name](index + 1)};;`,
      );
      const command = `case "$(cat)" in ${branches.join(' ')} esac`;
      rmSync(join(project.path, '.proctor'), { recursive: true, force: true });
      await proctor(project, ['fix', '--fixer-command', command]);
      const { run, path } = lastRun(project);
      const { covers, unfixed } = coverageOf(run);
      const patchesDir = join(path, 'patches');
      const failing = failingWith(
        patchesDir,
        run.patches.length > 0 ? readdirSync(patchesDir).sort() : [],
      );

      expect([...covers, ...unfixed].sort()).toEqual(IDS);
      expect(failing).toEqual(unfixed.map((id) => `part ${IDS.indexOf(id) + 1}`));
      expect(covers).toEqual(
        expect.arrayContaining(
          IDS.filter((_, index) => mix[index] === 'good' && !mix.includes('curesTwo')),
        ),
      );
    },
  );
  await fc.assert(property, {
    seed: 7,
    numRuns: Number(process.env.PROPERTY_RUNS ?? 6),
    endOnFailure: true,
    examples: [
      [['addsAcid', 'conflicts', 'addsWater', 'conflicts']],
      [['breaksGuard', 'good', 'breaksAnotherPart', 'curesTwo']],
    ],
  });
});
