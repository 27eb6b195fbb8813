import { join } from 'node:path';
import { z } from 'zod';
import { parseJson, readBytes, readJson } from '../../src/formats/documents.js';
import { Project } from '../support/project.js';
import { temporaryDirectory } from '../support/temporary.js';

const schema = z.object({ items: z.array(z.object({ id: z.string() })) });

function saved(content: string | Buffer) {
  return join(new Project(temporaryDirectory()).write({ file: content }).path, 'file');
}

test.each(['utf8', 'utf16le'] as const)(
  'JSON with a BOM and CRLF reads in %s',
  async (encoding) => {
    const file = saved(Buffer.from('\uFEFF{\r\n"items": [{"id": "é😀"}]}\r\n', encoding));
    expect(await readJson(file, schema)).toEqual({ items: [{ id: 'é😀' }] });
  },
);

test.each([
  ['', 'Is it empty or cut off?'],
  ['{"items": [{"id": "a"}, {"id": 1}]}', 'report.json, at items[1].id'],
  ['['.repeat(201), 'The limit is 200 levels'],
])('bad JSON is refused with its cause (%#)', (text, message) => {
  expect(() => parseJson(text, schema, 'report.json')).toThrow(message);
});

test('brackets in a string are no nesting', () => {
  const value = { items: [{ id: `\\"${'['.repeat(500)}\\` }] };
  expect(parseJson(JSON.stringify(value), schema, 'report.json')).toEqual(value);
});

test('a file past the size limit is refused', async () => {
  await expect(readBytes(saved('12345'), 4)).rejects.toThrow('has 5 bytes. The limit is 4.');
});
