// What `big-bang-ts/testing` is in Node. Under Vitest a failure leaves its files with no setup at all.
import { onFailure } from "../testing/check/on-failure.ts";
import { leaveFailureFiles } from "./failure-files.ts";

export * from "../testing/index.ts";

if (process.env.VITEST !== undefined) onFailure(leaveFailureFiles);
