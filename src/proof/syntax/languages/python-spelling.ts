/**
 * The Python grammar lacks some common forms, and can misplace all the code after one of them.
 * It is given forms of the same length that it knows. Nodes still take their text from the file.
 */
export function respelled(text: string): string {
  return withoutBracketsAfterWith(text)
    .replace(/\byield(?=[ \t]*([#;:)]|$))/gm, 'False')
    .replace(/(?<![\w.])\d+\.(?![\w.])/g, (float) => float.replace('.', '0'))
    .replace(/\bas(?=[ \t]*[([]|[ \t]+\w+[.[])/g, ', ')
    .replace(/^[ \t]*case .*/gm, (line) => line.replace(/\b\(\)/g, '  '));
}

const STRING = String.raw`(?<quote>"""|''')(?:\\[^]|[^\\])*?\k<quote>|"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#.*|\w+|\S|\n`, 'g');

/** Puts `with (a as b, c):` on one line and blanks its brackets. */
function withoutBracketsAfterWith(text: string): string {
  const open: ('blanked' | 'kept')[] = [];
  let followsWith = false;
  return text.replace(TOKEN, (token) => {
    const blank = ' '.repeat(token.length);
    if (/^[#\n]/.test(token)) return open.at(-1) === 'blanked' ? blank : token;
    if (token === '(' && followsWith) {
      open.push('blanked');
      return blank;
    }
    followsWith = token === 'with';
    if (/^[([{]$/.test(token)) open.push('kept');
    return /^[)\]}]$/.test(token) && open.pop() === 'blanked' ? blank : token;
  });
}
