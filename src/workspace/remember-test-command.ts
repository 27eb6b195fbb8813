import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { CONFIG_FILE } from '../formats/config.js';
import { withSetting } from '../formats/yaml-setting.js';

const LEAD_IN = 'Run the tests with:';
const OUR_NOTE = new RegExp(`^${LEAD_IN} .*$`, 'm');

/** Saves the command in the config that a run here reads, and in CLAUDE.md if there is one. */
export async function rememberTestCommand(
  root: string,
  directory: string,
  command: string,
): Promise<string[]> {
  const nearest = (name: string): string | undefined =>
    [join(root, directory, name), join(root, name)].find((path) => existsSync(path));

  const saved: string[] = [];
  const config = nearest(CONFIG_FILE) ?? join(root, directory, CONFIG_FILE);
  if (await rewrite(config, (text) => withSetting(text, 'test_command', command)))
    saved.push(config);
  const instructions = nearest('CLAUDE.md');
  if (instructions && (await rewrite(instructions, (text) => withNote(text, command)))) {
    saved.push(instructions);
  }
  return saved.map((path) => relative(root, path));
}

function withNote(text: string, command: string): string {
  const note = `${LEAD_IN} \`${command}\``;
  return OUR_NOTE.test(text)
    ? text.replace(OUR_NOTE, () => note)
    : `${text.trimEnd()}\n\n${note}\n`;
}

/** Keeps the file's line ends. One that is not UTF-8 would be garbled, and is left as it is. */
async function rewrite(path: string, edit: (text: string) => string): Promise<boolean> {
  const bytes = existsSync(path) ? await readFile(path) : Buffer.alloc(0);
  if (!isUtf8(bytes)) return false;
  const text = bytes.toString();
  const edited = edit(text.replaceAll('\r\n', '\n'));
  await writeFile(path, text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited);
  return true;
}
