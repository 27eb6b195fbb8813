// Writes the config's JSON Schema and the generated tables in the docs. With --check, writes
// nothing and fails if one is out of date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { format } from 'prettier';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';

const SCHEMA_FILE = 'schema/pr-test.schema.json';
const GENERATED = /<!-- generated: ([\w-]+) -->[^]*?<!-- \/generated -->/g;

async function importTypeScript(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
  );
}

/** As PRoctor reads the file: a key may be left empty. An editor should flag an unknown one. */
function forEditors(shape) {
  if (shape.items) return { ...shape, items: forEditors(shape.items) };
  if (!shape.properties) return shape;
  const properties = Object.entries(shape.properties).map(([key, child]) => {
    const { description, default: fallback, ...rest } = forEditors(child);
    const choices = rest.anyOf ?? [rest];
    return [key, { description, default: fallback, anyOf: [...choices, { type: 'null' }] }];
  });
  return {
    ...shape,
    properties: Object.fromEntries(properties),
    patternProperties: { '^(\\$schema$|x-)': {} },
    additionalProperties: false,
  };
}

function keyRows({ properties = {} }, prefix = '') {
  return Object.entries(properties).flatMap(([key, shape]) => [
    [code(prefix + key), typeOf(shape), defaultOf(shape.default), shape.description],
    ...keyRows(shape, `${prefix}${key}.`),
    ...keyRows(shape.items ?? {}, `${prefix}${key}[].`),
  ]);
}

function typeOf(shape) {
  if (shape.enum) return shape.enum.map(code).join(', ');
  if (shape.anyOf) return 'text or list';
  return { string: 'text', array: 'list', object: 'map' }[shape.type] ?? shape.type ?? 'any';
}

function defaultOf(value) {
  return value === undefined || typeof value === 'object' ? '' : code(value);
}

function code(text) {
  return `\`${text}\``;
}

function table(header, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => cell.trim().replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return format([header, header.map(() => '-'), ...rows].map(line).join('\n'), {
    parser: 'markdown',
  });
}

async function tables(schema) {
  const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'));
  return {
    'config-keys': await table(['Key', 'Type', 'Default', 'Meaning'], keyRows(schema)),
    'action-inputs': await table(
      ['Input', 'Default', 'Meaning'],
      Object.entries(inputs).map(([name, input]) => [
        code(name),
        defaultOf(input.default),
        input.description,
      ]),
    ),
    'action-outputs': await table(
      ['Output', 'Meaning'],
      Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
    ),
  };
}

function withTables(path, byName) {
  return readFileSync(path, 'utf8').replace(GENERATED, (_, name) => {
    if (!byName[name]) throw new Error(`${path} asks for a table "${name}", and there is none.`);
    return `<!-- generated: ${name} -->\n\n${byName[name]}\n<!-- /generated -->`;
  });
}

const { values: options } = parseArgs({ options: { check: { type: 'boolean' } } });
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const schema = (await importTypeScript('src/formats/config.ts')).configJsonSchema();
const byName = await tables(schema);
const outdated = [
  [SCHEMA_FILE, `${JSON.stringify({ title: '.pr-test.yml', ...forEditors(schema) }, null, 2)}\n`],
  ...globSync(['README.md', 'docs/*.md']).map((path) => [path, withTables(path, byName)]),
].filter(([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text);

for (const [path, text] of outdated) {
  if (options.check) {
    console.error(`${path} is out of date. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    console.log(`Wrote ${path}.`);
  }
}
