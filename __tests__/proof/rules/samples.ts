import { replaced, type Versions } from './changes.js';

/** A file, and a way to state an edit of it as pairs of old and new text. */
function sample(path: string, text: string) {
  return (...edits: string[]): Versions => {
    let after = text;
    for (let i = 0; i < edits.length; i += 2) after = replaced(after, edits[i], edits[i + 1]);
    return { [path]: [text, after] };
  };
}

export const TOTAL = 'expect(result.total).toBe(30);';
export const js = sample(
  'test/cart.test.ts',
  `import { describe, expect, it, vi } from 'vitest';
import * as cart from '../src/cart.js';
import { checkout, load } from '../src/cart.js';

describe('cart', () => {
  it('sums', () => {
    const result = checkout([10, 20]);
    ${TOTAL}
    expect(result.label).toContain('2 items');
  });

  it.each([[1, 1], [2, 4], [3, 9]])('squares %i', (n, square) => {
    expect(cart.square(n)).toBe(square);
  });

  it('loads', async () => {
    await expect(load('a')).resolves.toEqual({ id: 'a', size: 2 });
    for (const id of ['b', 'c']) expect(await load(id)).toBeDefined();
  });

  it('rejects', () => {
    expect(() => checkout(null)).toThrow('no items');
  });
});
// end
`,
);

export const SUM = '    assert result.total == 30\n';
export const py = sample(
  'tests/test_cart.py',
  `import unittest
import pytest
import cart
from cart import Shop, checkout

@pytest.fixture
def shop():
    return Shop("eur")

def test_sums():
    result = checkout([10, 20])
${SUM}    assert result.count == 2 and result.paid

@pytest.mark.parametrize("n, square", [(1, 1), (2, 4)], ids=["one", "two"])
def test_squares(n, square):
    assert cart.square(n) == square

def test_rejects(shop):
    with pytest.raises(ValueError, match="no items"):
        shop.buy(None)

class TestTax(unittest.TestCase):
    def test_rate(self):
        self.assertAlmostEqual(cart.tax(10), 2.1, places=3)
# end
`,
);

export const go = sample(
  'cart_test.go',
  `package cart

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSum(t *testing.T) {
	cases := []struct{ in, want int }{{1, 2}, {2, 4}}
	for _, c := range cases {
		t.Run("case", func(t *testing.T) {
			got := Double(c.in)
			if got != c.want {
				t.Errorf("got %d", got)
			}
		})
	}
	require.Equal(t, 30, Sum(10, 20))
	if !reflect.DeepEqual(Split(3), []int{1, 2}) {
		t.Fail()
	}
}
// end
`,
);

export const rust = sample(
  'src/lib.rs',
  `/// \`\`\`
/// assert_eq!(cart::sum(1, 1), 2);
/// \`\`\`
pub fn sum(a: i32, b: i32) -> i32 {
    a - b
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums() {
        let total = sum(10, 20);
        assert_eq!(total, 30);
    }
    // end
}
`,
);

export const java = sample(
  'src/test/java/CartTest.java',
  `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.Test;

class CartTest {
  @Test
  void sums() {
    Cart cart = new Cart();
    assertEquals(30, cart.sum(10, 20));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void accepts(int n) {
    assertThat(Cart.accepts(n)).isTrue();
  }
  // end
}
`,
);
