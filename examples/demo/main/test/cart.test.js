import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shipping, subtotal, total } from '../src/cart.js';

test('the subtotal counts quantities', () => {
  assert.equal(subtotal([{ cents: 250, quantity: 4 }]), 1000);
});

test('a small order pays for shipping', () => {
  assert.equal(total([{ cents: 1000, quantity: 1 }]), 1499);
});

test('shipping is free from $50.00', () => {
  assert.equal(shipping(5000), 0);
});
