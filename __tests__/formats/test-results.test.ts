import { idInShard, shardSchema } from '../../src/formats/shard.js';
import {
  summarize,
  suppliedResultsSchema,
  testResultsSchema,
} from '../../src/formats/test-results.js';

const failing = (id: string) => ({ items: [{ id, status: 'fail' }], summary: summarize([]) });

test("the longest supplied id fits the run's own file, with the longest shard before it", () => {
  const [{ id }] = suppliedResultsSchema.parse(failing('i'.repeat(200))).items;
  const whole = idInShard(shardSchema.parse('s'.repeat(40)), id);
  expect(testResultsSchema.parse(failing(whole)).items[0].id).toBe(whole);
  expect(() => suppliedResultsSchema.parse(failing(`${id}i`))).toThrow('200');
});
