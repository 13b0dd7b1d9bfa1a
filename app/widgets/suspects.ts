/**
 * The widgets that started and never answered. They are kept in the browser's storage, because on a phone
 * such a widget can freeze the whole app, and would do so again on every visit.
 */
export interface Suspects {
  has(id: string): boolean;
  add(id: string): void;
  delete(id: string): void;
}

const key = (id: string): string => `tau.widget.unanswered.${id}`;

/** Storage that is full or switched off is no reason to refuse a widget. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

export const storedSuspects: Suspects = {
  has: (id) => withStorage((storage) => storage.getItem(key(id)) !== null) ?? false,
  add: (id) => withStorage((storage) => storage.setItem(key(id), '')),
  delete: (id) => withStorage((storage) => storage.removeItem(key(id))),
};
