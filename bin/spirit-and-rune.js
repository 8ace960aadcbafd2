#!/usr/bin/env node
import { register } from "tsx/esm/api";

// A tsconfig.json in the user's folder is none of ours.
register({ tsconfig: false });
await import("../scripts/cli/main.ts");
