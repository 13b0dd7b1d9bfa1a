import type { ComponentStatus, Config, Device } from '../../generated/types.ts';
import type { Messenger } from '../engine/features/inbox/index.ts';
import type { Tool } from '../engine/index.ts';
import { messageOf } from '../server/failure.ts';
import type { Log } from '../server/log.ts';
import type { ComponentParts, OtherLamps, Place, Switch } from './component.ts';

interface RegistryOptions {
  /** Returns the same object until the settings change. */
  config(): Config;
  log: Log;
  onChange(): void;
  onDevice(device: Device): void;
}

interface Entry extends Switch {
  name: string;
  start(config: Config): ComponentParts;
}

interface Slot {
  parts: ComponentParts;
  /** The settings that it was started with, or switched off by. */
  settings: string;
  state: ComponentStatus['state'];
  reason?: string;
}

const strings = {
  en: {
    listed: 'It is listed in [components] disabled.',
    optIn: (name: string): string =>
      `Switch it on in Settings, or set enabled = true in [component.${name}].`,
  },
  tr: {
    listed: '[components] altındaki disabled listesinde yer alıyor.',
    optIn: (name: string): string =>
      `Ayarlar’dan açın ya da [component.${name}] altına enabled = true yazın.`,
  },
};

/** Keeps the components in step with the settings, and gathers what they offer. */
export class ComponentRegistry {
  readonly #components: Entry[] = [];
  readonly #options: RegistryOptions;
  readonly #slots = new Map<Entry, Slot>();
  readonly #stopping = new Set<Promise<void>>();
  #config: Config | undefined;
  #phase: 'adding' | 'looking' | 'active' | 'closed' = 'adding';

  constructor(options: RegistryOptions) {
    this.#options = options;
  }

  /** Returns a function that gives the component's parts as of the last `refresh`, or undefined while it is not on. */
  add(component: Entry): () => ComponentParts | undefined {
    this.#components.push(component);
    return () => {
      const slot = this.#slots.get(component);
      return slot?.state === 'on' ? slot.parts : undefined;
    };
  }

  /** Call this once all have been added. */
  open(): void {
    this.#phase = 'looking';
  }

  changed(): void {
    this.#options.onChange();
  }

  readonly devices = (): Device[] => this.#parts('devices').flatMap((list) => list());

  /** Those whose changes can trigger a schedule. */
  readonly watchedDevices = (): Device[] => {
    this.refresh();
    return [...this.#slots.values()].flatMap(({ parts }) =>
      parts.pollsDevices ? [] : (parts.devices?.() ?? []),
    );
  };

  readonly joinedLamps = (others: OtherLamps): Tool[] | undefined => this.#parts('joinLamps')[0]?.(others);

  readonly place = (): Place | undefined => this.#parts('place')[0]?.();

  readonly messengers = (): Messenger[] => this.#parts('messenger');

  /** What the running components offer of one sort. */
  #parts<Sort extends 'devices' | 'joinLamps' | 'messenger' | 'place' | 'ready'>(
    sort: Sort,
  ): NonNullable<ComponentParts[Sort]>[] {
    this.refresh();
    return [...this.#slots.values()].flatMap(({ parts }) => parts[sort] ?? []);
  }

  isOn(name: string): boolean {
    this.refresh();
    return [...this.#slots].some(([component, { state }]) => component.name === name && state === 'on');
  }

  statuses(): ComponentStatus[] {
    this.refresh();
    return [...this.#slots].map(([{ name, about }, { state, reason, parts }]) => {
      const names = (parts.tools ?? []).filter(({ formOnly }) => !formOnly).map((tool) => tool.name);
      return {
        name,
        about,
        state,
        reason: reason ?? parts.trouble?.(),
        tools: names.filter((tool) => this.#allows(tool)),
        disabled_tools: names.filter((tool) => !this.#allows(tool)),
      };
    });
  }

  /** Lets the components work in the background from now on. */
  activate(): void {
    this.refresh();
    this.#phase = 'active';
    for (const { parts } of this.#slots.values()) parts.activate?.();
  }

  /** Waits, briefly, for tools that are not known yet. */
  async ready(): Promise<void> {
    await Promise.all(this.#parts('ready').map((ready) => ready()));
  }

  async close(): Promise<void> {
    this.#phase = 'closed';
    for (const slot of this.#slots.values()) this.#stop(slot);
    await Promise.all(this.#stopping);
  }

  refresh(config = this.#options.config()): void {
    if (this.#phase === 'adding' || this.#phase === 'closed' || config === this.#config) return;
    const isFirst = !this.#config;
    this.#config = config;
    for (const component of this.#components) this.#follow(component, config);
    if (!isFirst) this.changed();
  }

  #follow(component: Entry, config: Config): void {
    const old = this.#slots.get(component);
    const reason = whyOff(component, config);
    if (old?.parts.update && !reason) {
      old.parts.update(config);
      return;
    }
    const settings = reason ?? JSON.stringify(tableOf(component, config));
    if (old && (component.needsRestart || (old.settings === settings && old.state !== 'failed'))) return;
    if (old) this.#stop(old);
    const slot = reason ? { parts: {}, state: 'off' as const, reason } : this.#start(component, config);
    this.#slots.set(component, { ...slot, settings });
    if (!old) return;
    for (const device of this.#slots.get(component)?.parts.devices?.() ?? []) this.#options.onDevice(device);
  }

  #start(component: Entry, config: Config): Omit<Slot, 'settings'> {
    try {
      const parts = component.start(config);
      if (this.#phase === 'active') parts.activate?.();
      return { parts, state: 'on' };
    } catch (error) {
      this.#options.log.warn(`The component ${component.name} failed to start: ${messageOf(error)}`);
      return { parts: {}, state: 'failed', reason: messageOf(error) };
    }
  }

  #stop({ parts }: Slot): void {
    const stopping: Promise<void> = Promise.resolve(parts.stop?.())
      .catch((error: unknown) => this.#options.log.report(error))
      .finally(() => this.#stopping.delete(stopping));
    this.#stopping.add(stopping);
  }

  #allows(tool: string): boolean {
    return !this.#config?.components?.tools?.disabled?.includes(tool);
  }
}

function tableOf({ name }: Entry, config: Config): Record<string, unknown> {
  return (config.component as Record<string, Record<string, unknown> | undefined> | undefined)?.[name] ?? {};
}

function whyOff(component: Entry, config: Config): string | undefined {
  const t = strings[config.ui?.language ?? 'en'];
  if (config.components?.disabled?.includes(component.name)) return t.listed;
  const table = tableOf(component, config);
  if (component.optIn && !(table.enabled ?? table[component.impliedBy ?? 'enabled']))
    return t.optIn(component.name);
  return undefined;
}
