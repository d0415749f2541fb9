import type { Exercise } from "big-bang-ts/course";
import fc from "fast-check";
import { jobs } from "../inputs.ts";
import type { Job } from "../starter/program.ts";

const inputs = fc.tuple(jobs(3));

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function alone(job: Job): number {
  return job.minutes + sum(job.parts.map(alone));
}

/** The job as it looks to a function that forgets the rest of a list of parts. */
function firstPartsOnly(job: Job): Job {
  return { ...job, parts: job.parts.slice(0, 1).map(firstPartsOnly) };
}

/** The job as it looks to a function that does not go into a part's own parts. */
function oneLevelOnly(job: Job): Job {
  return { ...job, parts: job.parts.map((part) => ({ ...part, parts: [] })) };
}

export const totalMinutes: Exercise<[Job], number> = {
  name: "totalMinutes",
  solution: alone,
  inputs,
  faults: {
    "Try a job that has a part.": (job) => job.minutes,
    "Try a job with two parts.": (job) => alone(firstPartsOnly(job)),
    "Try a part that has parts of its own.": (job) => alone(oneLevelOnly(job)),
  },
};

function inACrowd(job: Job): number {
  return job.minutes + Math.max(0, ...job.parts.map(inACrowd));
}

export const fastest: Exercise<[Job], number> = {
  name: "fastest",
  solution: inACrowd,
  inputs,
  faults: {
    "Try a job with two parts.": alone,
    "Try a job whose slowest part is not its first.": (job) => inACrowd(firstPartsOnly(job)),
    "Try a job whose slowest part has parts of its own.": (job) => inACrowd(oneLevelOnly(job)),
  },
};

function partsFirst(job: Job): readonly string[] {
  return [...job.parts.flatMap(partsFirst), job.name];
}

function partsLast(job: Job): readonly string[] {
  return [job.name, ...job.parts.flatMap(partsLast)];
}

export const checklist: Exercise<[Job], readonly string[]> = {
  name: "checklist",
  solution: partsFirst,
  inputs,
  faults: {
    "Try a job that has a part with another name.": partsLast,
    "Try a job with two different parts.": (job) => partsLast(job).toReversed(),
    "Try a part that has parts of its own.": (job) => partsFirst(oneLevelOnly(job)),
  },
};
