// Prints the licence notices for the binary of one target: node .github/licences.mjs TARGET

import { argv, stdout } from "node:process";

import { crates, notices } from "../src/web/licences.js";

stdout.write(notices("sudoku-trace", crates(argv[2], [])));
