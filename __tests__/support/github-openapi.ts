import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { PROJECT_ROOT } from './environment.js';

// Importing the package would load the descriptions of every GitHub version.
const FILE = join(PROJECT_ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json');

const spec = JSON.parse(readFileSync(FILE, 'utf8'));

const ajv = new Ajv({
  strict: false,
  validateSchema: false,
  inlineRefs: false,
  logger: false,
  code: { optimize: false },
});
addFormats(ajv);

function resolve(node) {
  if (!node?.$ref) return node;
  const steps = node.$ref.split('/').slice(1);
  return resolve(steps.reduce((parent, step) => parent[step], spec));
}

const added = new Set<string>();

/** OpenAPI 3.0's dialect as JSON Schema. Only the schemas that are reached get compiled. */
function translate(node) {
  if (Array.isArray(node)) return node.map(translate);
  if (typeof node !== 'object' || node === null) return node;
  if (node.$ref) {
    const name = node.$ref.split('/').at(-1);
    if (!added.has(name) && added.add(name)) ajv.addSchema(translate(resolve(node)), name);
    return { $ref: name };
  }
  const entries = Object.entries(node).filter(
    ([key]) => !['nullable', 'example', 'discriminator'].includes(key),
  );
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, translate(value)]));
  return node.nullable ? { anyOf: [{ type: 'null' }, schema] } : schema;
}

const validators = new Map();

function flawsIn(value: unknown, schema: object) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(translate(schema)));
  const validate = validators.get(schema);
  return validate(value) ? [] : [ajv.errorsText(validate.errors)];
}

const PLACEHOLDERS = {
  uri: 'https://example.com/',
  'uri-template': 'https://example.com/',
  'date-time': '2026-01-01T00:00:00Z',
  email: 'someone@example.com',
};

/** The given value, with a placeholder for each required field that it lacks. */
function complete(given, reference) {
  const schema = resolve(reference);
  if (given === null || (given === undefined && schema.nullable)) return null;
  const [first] = schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [];
  if (first && !schema.properties) return complete(given, first);
  if (schema.type === 'array') return (given ?? []).map((item) => complete(item, schema.items));
  if (schema.type === 'object') {
    const names = [...(schema.required ?? []), ...Object.keys(given ?? {})];
    const field = (name: string) => complete(given?.[name], schema.properties?.[name] ?? {});
    return Object.fromEntries(names.map((name) => [name, field(name)]));
  }
  const blank = { string: PLACEHOLDERS[schema.format] ?? '', boolean: false }[schema.type] ?? 0;
  return given ?? schema.enum?.[0] ?? blank;
}

/** One operation of GitHub's REST API, as GitHub describes it. */
export class Operation {
  private readonly pattern: RegExp;

  constructor(
    readonly method: string,
    path: string,
    private readonly description,
  ) {
    this.pattern = new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
  }

  static named(id: string) {
    for (const [path, methods] of Object.entries<object>(spec.paths)) {
      const found = Object.entries(methods).find(([, { operationId }]) => operationId === id);
      if (found) return new Operation(found[0].toUpperCase(), path, found[1]);
    }
    throw new Error(`GitHub has no operation ${id}`);
  }

  /** The path's parameters, if the request is for this operation. */
  match(method: string, path: string) {
    const match = method === this.method ? this.pattern.exec(path) : null;
    return match && { ...match.groups };
  }

  /** Stricter than the description, which lets unknown fields pass. */
  flawsInRequest(query: object, body?: object) {
    const parameters = (this.description.parameters ?? []).map((one) => resolve(one).name);
    const schema = this.description.requestBody?.content['application/json'].schema;
    const fields = Object.keys((schema?.oneOf?.[0] ?? schema)?.properties ?? {});
    const unknown = [
      ...Object.keys(query).filter((name) => !parameters.includes(name)),
      ...Object.keys(body ?? {}).filter((name) => !fields.includes(name)),
    ];
    return [...unknown.map((name) => `unknown ${name}`), ...(schema ? flawsIn(body, schema) : [])];
  }

  /** A whole answer, from the fields that matter, and what is wrong with it. */
  answer(status: number, fields: unknown) {
    const response = resolve(this.description.responses[status]);
    const schema = response?.content?.['application/json']?.schema;
    if (!schema) return { body: fields, flaws: response ? [] : [`undocumented status ${status}`] };
    const body = complete(fields, schema);
    return { body, flaws: flawsIn(body, schema) };
  }
}
