const FREE_SHIPPING_FROM = 5000;

export function subtotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0);
}

export function shipping(cents) {
  if (cents >= FREE_SHIPPING_FROM) {
    return 0;
  }
  return 499;
}

export function total(items) {
  const cents = subtotal(items);
  return cents + shipping(cents);
}
