import { iniSections, tomlSections, type SectionedFile, type Sections } from '../sections.js';

export const pyprojectSections = tomlSections(
  /^(tool\.(pytest|tox|coverage|poe|hatch\.envs|pdm\.scripts)|.*\.pytest11)$/,
);

export const setupSections = iniSections(/^\[((tool:)?pytest|tox|testenv|coverage)|pytest11/);

/** pytest takes hooks from conftest.py, and plugins from any module that it collects. */
export function pytestHooks({ path, source, isTestMaterial }: SectionedFile): Sections {
  const isConftest = /conftest\.py$/i.test(path);
  if (!source || !(isConftest || isTestMaterial)) return {};
  const names = /^(pytest_(?!asyncio$)\w+|collect_ignore(_glob)?|hookimpl)$/;
  const uses = source.nodes.filter(
    ({ kind, text }) =>
      (kind === 'name' && names.test(text)) ||
      (isConftest && kind === 'string' && /^["']pytest_/.test(text)),
  );
  const sections: Record<string, string[]> = {};
  for (const use of uses) {
    const top = [use, ...use.ancestors].at(-2) ?? use;
    if (top.kind !== 'import' || isConftest) (sections[`\`${use.text}\``] ??= []).push(top.code);
  }
  return sections;
}
