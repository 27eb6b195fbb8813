import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/cart.js';

test('a coupon takes its share off the goods', () => {
  assert.equal(total([{ cents: 1000, quantity: 1 }], { percent: 10 }), 1399);
});
