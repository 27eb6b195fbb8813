import { dependencyChangesIn } from '../../src/proof/dependencies/changes.js';
import { objectToSources } from '../../src/proof/dependencies/sources.js';
import { changesOf } from '../proof/rules/changes.js';

function isRefused(before: object, after: object, settings = '') {
  const [was, is] = [before, after].map((packages) => JSON.stringify({ packages }));
  const [lock] = dependencyChangesIn(changesOf({ 'package-lock.json': [was, is] })).locks;
  return objectToSources(lock, undefined, settings).some((one) => 'refuses' in one);
}

const a = (integrity?: string) => ({ 'node_modules/a': { version: '1.0.0', integrity } });

test.each([
  ['sha512-x', undefined, true],
  ['sha512-x', 'sha1-y', true],
  ['sha512-x', 'unknown-y', true],
  ['sha1-x sha512-x', 'sha1-x sha512-y', true],
  ['sha1-x', 'sha512-y', false],
  [undefined, 'sha512-y', false],
])('the checksum %s, changed to %s, is refused: %s', (before, after, expected) => {
  expect(isRefused(a(before), a(after))).toBe(expected);
});

test('a copy that is bundled, or never had a checksum, needs none', () => {
  const copy = (more = {}) => ({ 'node_modules/b/node_modules/a': { version: '1.0.0', ...more } });
  const both = { ...a('sha512-x'), ...copy() };

  expect(isRefused(a('sha512-x'), { ...a('sha512-x'), ...copy({ inBundle: true }) })).toBe(false);
  expect(isRefused(both, both)).toBe(false);
});

test.each([
  ['https://npm.example.com', false],
  ['https://npm.example.co', true],
])('beside a configured registry, a package from %s is refused: %s', (registry, expected) => {
  const b = { version: '1.0.0', resolved: `${registry}/b/-/b-1.0.0.tgz` };

  expect(
    isRefused(a(), { ...a(), 'node_modules/b': b }, 'registry=https://npm.example.com/\n'),
  ).toBe(expected);
});
