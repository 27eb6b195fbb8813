/** A role's `objectTo` that sends the model back only once, so that a stubborn one still ends. */
export function objectingOnce<Result>(
  flawsIn: (result: Result) => string[] | Promise<string[]>,
): (result: Result) => Promise<string | undefined> {
  let hasObjected = false;
  return async (result) => {
    const flaws = hasObjected ? [] : await flawsIn(result);
    hasObjected ||= flaws.length > 0;
    return flaws.length > 0 ? flaws.join(' ') : undefined;
  };
}
