#!/usr/bin/env node
// The rest is loaded on demand, so that a command pays only for what it uses.
const { main } = await import('./main.js');
process.exitCode = await main(process.argv.slice(2), process.env);

export {};
