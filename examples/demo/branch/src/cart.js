const FREE_SHIPPING_FROM = 5000;
const SHIPPING_CENTS = 499;

export function subtotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
}

export function shipping(cents) {
  if (cents > FREE_SHIPPING_FROM) {
    return 0;
  }
  return SHIPPING_CENTS;
}

export function total(items, coupon = { percent: 0 }) {
  const cents = Math.round(subtotal(items) * (1 - coupon.percent / 100));
  return cents + shipping(cents);
}
