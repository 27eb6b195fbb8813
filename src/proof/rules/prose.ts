/** Written for people: no program's behaviour depends on it. */
export function isProse(path: string): boolean {
  return /\.(mdx?|rst|adoc)$|(^|\/)(readme|changelog|changes|history|news|license|authors)(\.txt)?$/i.test(
    path,
  );
}
