import { expect, test } from "vitest";
import { newBudget } from "../../src/tools/testing/search/budget.ts";
import { createScheduler } from "../../src/tools/testing/search/scheduler.ts";

/** The effort that each method gets of 100,000. */
function effortsOf(...kinds) {
  const budget = newBudget(100_000, 0);
  const efforts = kinds.map(() => 0);
  let records = 0;
  const methods = kinds.map(
    ({ share = 1, later = share, cost = 10, setsRecords = false, isFixed }, index) => ({
      isFixed,
      share: () => (budget.left < 95_000 ? later : share),
      run() {
        budget.left -= cost;
        efforts[index] += cost;
        if (setsRecords) records++;
      },
    }),
  );
  const takeTurn = createScheduler(methods, () => records, budget);
  while (budget.left > 0) takeTurn();
  return efforts;
}

test("effort follows the shares, however long a method's turns are", () => {
  const [quick, slow] = effortsOf({ share: 3, cost: 2 }, { share: 1, cost: 100 });
  expect(quick / slow).toBeCloseTo(3, 1);
});

test("the method that sets the records gets more effort, and the other is not starved", () => {
  const [idle, busy] = effortsOf({}, { setsRecords: true });
  expect(busy / idle).toBeCloseTo(6, 1);
});

test("a long turn on a small share does not starve a method whose share then grows", () => {
  const [steady, late] = effortsOf({ share: 100 }, { share: 1, later: 100, cost: 2000 });
  expect(late / steady).toBeGreaterThan(0.8);
});

test("a fixed share neither grows with records nor shrinks without them", () => {
  const [idle, busy] = effortsOf({ isFixed: true }, { isFixed: true, setsRecords: true });
  expect(busy / idle).toBeCloseTo(1, 1);
});
