// A hub without a routines file does without these. Reading one cannot wait for `import()`.
/* eslint-disable @typescript-eslint/no-require-imports */
exports.momoa = () => require('@humanwhocodes/momoa');
exports.validators = () => require('../../../generated/validators/schedules.js');
