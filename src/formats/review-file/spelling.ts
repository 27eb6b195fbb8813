/** A code span, which stays as it is, or a pair of tags for which Markdown has a mark. */
const CODE_OR_TAGS = /(`+).+?\1(?!`)|<(s|del|strike|b|strong|code)>(.{0,500}?)<\/\2>/gi;
const MARKS: Record<string, string> = { b: '**', strong: '**', code: '`' };

/** Tags around the id, or around the whole title. Within a title they are what it is about. */
const TAGGED_HEADING = /^[^\p{L}<]*<|^[^<]{1,20}[:*—–] <(s|del|strike)>[^<]*<\/\1>(?! [a-z])/u;

/** A line that uses HTML for emphasis, in Markdown's own marks. A lone tag is a word like any other. */
export function withoutTags(text: string): string {
  return text.replace(CODE_OR_TAGS, (whole, _ticks, tag: string | undefined, inside: string) => {
    if (tag === undefined) return whole;
    const mark = MARKS[tag.toLowerCase()] ?? '~~';
    return mark + withoutTags(inside) + mark;
  });
}

/** A finding's first line, without an anchor or a check box before its id, or a fancy hyphen in it. */
export function plainHeading(text: string): string {
  return (TAGGED_HEADING.test(text) ? withoutTags(text) : text)
    .replace(/^<a [^<>]*>\s*<\/a>\s*/i, '')
    .replace(/^\[ \] /, '')
    .replace(/^\[x\] (.*)/i, '~~$1~~')
    .replace(/^(\P{L}*[A-Z]+)(?:[\u2010-\u2013]|\\-)(?=\d)/u, '$1-');
}
