import type * as Momoa from '@humanwhocodes/momoa';
import type * as Validators from '../../../generated/validators/schedules.js';

export function momoa(): typeof Momoa;
export function validators(): typeof Validators;
