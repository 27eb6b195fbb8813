import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { parseDocument } from 'yaml';
import { CONFIG_FILE } from '../formats/config.js';
import type { Checkout } from './checkout.js';

const LEAD_IN = 'Run the tests with:';
const OUR_NOTE = new RegExp(`^${LEAD_IN} .*$`, 'm');

/** Saves the command in the config that a run here reads, and in CLAUDE.md if there is one. */
export async function rememberTestCommand(checkout: Checkout, command: string): Promise<string[]> {
  const { root, directory } = checkout;
  const nearest = (name: string): string | undefined =>
    [join(root, directory, name), join(root, name)].find((path) => existsSync(path));

  const config = nearest(CONFIG_FILE) ?? join(root, directory, CONFIG_FILE);
  await rewrite(config, (text) => {
    const document = parseDocument(text);
    document.set('test_command', command);
    return document.toString({ lineWidth: 0 });
  });

  const instructions = nearest('CLAUDE.md');
  if (!instructions) return [relative(root, config)];
  const note = `${LEAD_IN} \`${command}\``;
  await rewrite(instructions, (text) =>
    OUR_NOTE.test(text) ? text.replace(OUR_NOTE, () => note) : `${text.trimEnd()}\n\n${note}\n`,
  );
  return [config, instructions].map((path) => relative(root, path));
}

/** Keeps the file's line ends. */
async function rewrite(path: string, edit: (text: string) => string): Promise<void> {
  const text = existsSync(path) ? await readFile(path, 'utf8') : '';
  const edited = edit(text.replaceAll('\r\n', '\n'));
  await writeFile(path, text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited);
}
