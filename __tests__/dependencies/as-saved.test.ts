import { dependencyChangesIn } from '../../src/proof/dependencies/changes.js';
import { changesOf } from '../proof/rules/changes.js';

const FILES: Record<string, (version: string) => string> = {
  'package.json': (v) => `{\n"dependencies": { "a": "${v}" }\n}\n`,
  'package-lock.json': (v) => `{\n"packages": { "node_modules/a": { "version": "${v}" } }\n}\n`,
  'pnpm-lock.yaml': (v) => `packages:\n  a@${v}:\n    resolution: { integrity: sha512-x }\n`,
  'yarn.lock': (v) => `# yarn lockfile v1\n\na@*:\n  version "${v}"\n`,
  'pyproject.toml': (v) => `[project]\ndependencies = ["a==${v}"]\n`,
  'requirements.txt': (v) => `a==${v}\n`,
  'uv.lock': (v) => `[[package]]\nname = "a"\nversion = "${v}"\n`,
  'poetry.lock': (v) => `[[package]]\nname = "a"\nversion = "${v}"\n`,
  'go.mod': (v) => `module m\n\nrequire (\n\ta v${v}\n)\n`,
  'Cargo.toml': (v) => `[dependencies]\na = "${v}"\n`,
  'Cargo.lock': (v) => `[[package]]\nname = "a"\nversion = "${v}"\n`,
  'pom.xml': (v) =>
    `<project>\n<dependency><groupId>g</groupId><artifactId>a</artifactId><version>${v}</version></dependency>\n</project>\n`,
};

test.each(Object.entries(FILES))(
  '%s shows the same upgrade with CRLF and a BOM',
  (path, textOf) => {
    const movesIn = (saved: (text: string) => string) => {
      const versions = [saved(textOf('1.0.0')), saved(textOf('2.0.0'))];
      const { manifests, locks } = dependencyChangesIn(changesOf({ [path]: versions }));
      return [...manifests, ...locks].flatMap(({ moves }) => moves);
    };
    const clean = movesIn((text) => text);

    expect(clean).toMatchObject([{ to: [expect.stringContaining('2.0.0')] }]);
    expect(movesIn((text) => `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)).toEqual(clean);
  },
);
