/**
 * Code past these is not read. Readers of a tree recurse, and compare each statement of a block
 * with those before it, so generated code could otherwise overflow the stack or take hours.
 */
export const LIMITS = { kibibytes: 512, nesting: 400, statements: 5000 };

export const LIMITS_IN_WORDS = `${LIMITS.kibibytes} KiB, ${LIMITS.nesting} levels of nesting and ${LIMITS.statements} statements in a block`;
