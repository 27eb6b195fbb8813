import { z } from 'zod';

/** A field that may be left out. An explicit null reads as absent. */
export function optional<T extends z.ZodType>(
  schema: T,
): z.ZodOptional<z.ZodType<z.output<T> | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

/** A list that reads as empty when it is absent or null. */
export function list<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const sha = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'expected a full commit id');
export const count = z.int().nonnegative();
export const nonBlank = z.string().trim().min(1);
