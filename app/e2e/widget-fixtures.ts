import { expect, test as base, testInWholeBrowser } from './fixtures.ts';
import { button, replies, says, send } from './owner.ts';

export { expect };

const fixtures = {
  /** Has the model draw one widget for each entry, given as `{ title: html }`, and waits for the turn's end. */
  async drawWidgets({ page, model }, use) {
    await use(async (widgets) => {
      const steps = Object.entries(widgets).map(([title, html]) => ({
        tool: 'render_ui',
        input: { title, html },
      }));
      model.script({ steps }, says('Drawn.'));
      await send(page, 'Draw it');
      await expect(replies(page)).toContainText('Drawn.');
      await expect(button(page, 'Stop')).toBeHidden();
    });
  },
};

export const test = base.extend(fixtures);
/** For escapes and hangs. The headless shell runs a widget in the app's own process. */
export const testIsolated = testInWholeBrowser.extend(fixtures);

/** A widget's card, its outer frame, and the document that the model wrote. */
export function widget(page, title) {
  const card = page.getByRole('group', { name: `Widget: ${title}`, exact: true });
  const frame = card.locator('iframe');
  return { card, frame, content: frame.contentFrame().frameLocator('iframe') };
}
