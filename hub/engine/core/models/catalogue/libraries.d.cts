import type { Catalogue } from './listing.ts';

export function snapshot(): Catalogue;
