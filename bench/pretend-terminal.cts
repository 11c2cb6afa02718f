// Loaded before a program whose start is being timed, so that it takes its pipes for an 80×24 terminal.
Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
