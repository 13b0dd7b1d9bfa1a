// Prices are looked up inside commits, which cannot wait for `import()`. `require` loads on first use too.
/* eslint-disable @typescript-eslint/no-require-imports */
exports.snapshot = () => require('./snapshot.json');
