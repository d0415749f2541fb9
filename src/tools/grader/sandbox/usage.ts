import { readFileSync } from "node:fs";

export interface Usage {
  readonly seconds: number;
  readonly residentBytes: number;
}

const CLOCK_TICKS_PER_SECOND = 100;

/** The processor time and memory that a process has used, where the system tells: on Linux. */
export function usageOf(pid: number | undefined): Usage | undefined {
  try {
    const stat = readFileSync(`/proc/${String(pid)}/stat`, "utf8");
    const status = readFileSync(`/proc/${String(pid)}/status`, "utf8");
    const [user, system] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .slice(11, 13);
    return {
      seconds: (Number(user) + Number(system)) / CLOCK_TICKS_PER_SECOND,
      residentBytes: 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0),
    };
  } catch {
    return undefined;
  }
}
