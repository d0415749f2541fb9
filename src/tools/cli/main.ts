#!/usr/bin/env node
import { runCommand } from "./run.ts";

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on("error", () => process.exit());

const status = await runCommand(process.argv.slice(2));

// A student's program may have left a timer running, so leave as soon as all is written.
const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((resolve) => stream.write("", resolve));
await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
process.exit(status || process.exitCode);
