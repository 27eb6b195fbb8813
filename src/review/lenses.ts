import { z } from 'zod';
import type { Model } from '../agent/model.js';
import type { Role } from '../agent/role.js';
import type { Finding } from '../formats/finding.js';
import type { Lens } from './reviewer.js';

const SHARED = `Three other reviewers read the same files for other things, so keep to your own \
subject. What you would call high counts as critical here.`;

/** The four reviewers of `proctor change`. */
export const CHANGE_LENSES: Lens[] = Object.entries({
  'security reviewer': `Look for untrusted input that reaches a query, a shell, a path, a page or \
a deserialiser; for missing checks of who may do what; for exposed secrets; and for weak \
cryptography or randomness.`,
  'type-safety reviewer': `Look for values that are not what the code takes them to be: null and \
absent values, unchecked casts and \`any\`, unvalidated data from outside, promises that nobody \
awaits, and cases that a switch leaves out.`,
  'lint reviewer': `Look for what a linter cannot settle: needless complexity, misleading names, \
dead or copied code, swallowed errors, and work that grows badly with the data.`,
  'standards reviewer': `Look for breaches of the project's own rules and architecture, for \
departures from how the code around it does the same thing, for hidden side effects, and for \
public behaviour that changed while its documentation did not.`,
}).map(([name, focus]) => ({ name, focus: `${focus} ${SHARED}` }));

const groupsSchema = z.object({
  duplicates: z.array(z.array(z.string())).describe('Each group holds the ids of one defect.'),
});

const SYNTHESISER: Role<z.infer<typeof groupsSchema>> = {
  name: 'review synthesiser',
  tier: 'standard',
  prompt: `Several reviewers read the same code, and may have reported one defect in different \
words. Group the findings that a single edit would resolve. Two defects on one line are still two: \
when in doubt, do not group.`,
  tools: [],
  result: groupsSchema,
  maxSteps: 3,
};

/**
 * Of each group of duplicates the first stays, which in a review is the worst. The model only
 * groups findings of one file, so it can neither reword nor downgrade any.
 */
export async function withoutDuplicates(model: Model, findings: Finding[]): Promise<Finding[]> {
  if (new Set(findings.map(({ file }) => file)).size === findings.length) return findings;
  const ending = await model.converse(SYNTHESISER, {
    id: 'review',
    material: [{ name: 'findings', text: JSON.stringify(findings, null, 1), limit: 200_000 }],
    instruction: 'Group the duplicates.',
  });
  const groups = ending.kind === 'finished' ? ending.result.duplicates : [];
  const isSame = (a: Finding, b: Finding): boolean =>
    a.file === b.file && groups.some((ids) => ids.includes(a.id) && ids.includes(b.id));
  return findings.filter((one, at) => !findings.slice(0, at).some((other) => isSame(one, other)));
}
