import type { Component } from 'svelte';
import type { Capabilities, Feature, Language } from '../../../generated/types.ts';

interface Section {
  /** Its address is `#/settings/NAME`. */
  name: string;
  title: Record<Language, string>;
  needs?: Feature;
  /** It also stands on the welcome page, before a model is set up. */
  onFirstRun?: boolean;
  load: () => Promise<{ default: Component }>;
}

const SECTIONS: Section[] = [
  {
    name: 'general',
    title: { en: 'General', tr: 'Genel' },
    needs: 'setup',
    onFirstRun: true,
    load: () => import('./SetupSection.svelte'),
  },
  {
    name: 'general',
    title: { en: 'General', tr: 'Genel' },
    needs: 'accounts',
    onFirstRun: true,
    load: () => import('../account/PreferencesSection.svelte'),
  },
  {
    name: 'roles',
    title: { en: 'Roles', tr: 'Roller' },
    needs: 'setup',
    load: () => import('./RolesSection.svelte'),
  },
  {
    name: 'persona',
    title: { en: 'Persona', tr: 'Kişilik' },
    load: () => import('./PersonaSection.svelte'),
  },
  {
    name: 'memory',
    title: { en: 'Memory', tr: 'Bellek' },
    needs: 'memory',
    load: () => import('../memory/MemorySection.svelte'),
  },
  {
    name: 'paired',
    title: { en: 'Paired devices', tr: 'Eşleştirilmiş cihazlar' },
    needs: 'paired_devices',
    load: () => import('../paired/PairedSection.svelte'),
  },
  {
    name: 'guard',
    title: { en: 'Guard', tr: 'Koruma' },
    needs: 'guard',
    load: () => import('../../guard/GuardSection.svelte'),
  },
  {
    name: 'notifications',
    title: { en: 'Notifications', tr: 'Bildirimler' },
    needs: 'push',
    load: () => import('../push/PushSection.svelte'),
  },
  {
    name: 'archive',
    title: { en: 'Data', tr: 'Veriler' },
    needs: 'archive',
    load: () => import('../archive/ArchiveSection.svelte'),
  },
  {
    name: 'account',
    title: { en: 'Account', tr: 'Hesap' },
    needs: 'accounts',
    onFirstRun: true,
    load: () => import('../account/AccountActions.svelte'),
  },
];

/** The sections that this backend has, in order. Settings opens on the first. */
export function sectionsOf({ features }: Capabilities): Section[] {
  return SECTIONS.filter(({ needs }) => !needs || features.includes(needs));
}
