import { beforeEach } from "vitest";
import { reseed } from "./randomness";

beforeEach(({ task }) => reseed(`${process.env.DICE ?? ""} ${task.fullName}`));
