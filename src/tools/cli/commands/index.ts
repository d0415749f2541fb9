import type { Command } from "commander";
import { assignmentCommand } from "./assignment.ts";
import { buildCommand } from "./build.ts";
import { devCommand } from "./dev.ts";
import { gradeCommand } from "./grade.ts";
import { gradescopeCommand } from "./gradescope.ts";
import { handoutCommand } from "./handout.ts";
import { newCommand } from "./new.ts";
import { relayCommand } from "./relay.ts";
import { replayCommand } from "./replay.ts";
import { templateCommand } from "./template.ts";

/** In the order of `--help`. Each loads what it needs only when it is run, so the rest stay quick. */
export const COMMANDS: readonly (() => Command)[] = [
  newCommand,
  devCommand,
  buildCommand,
  replayCommand,
  relayCommand,
  templateCommand,
  assignmentCommand,
  handoutCommand,
  gradeCommand,
  gradescopeCommand,
];
