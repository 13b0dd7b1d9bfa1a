import { expect, MODEL_KEY, test } from './fixtures.ts';
import { button, field, link, says, send } from './owner.ts';

test(
  'the owner sets voice up and dictates, and a failed recording is kept for another try',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    await button(page, 'Dictate').click();
    await link(page, 'Set up voice').click();
    await page.getByRole('radio', { name: /OpenAI-compatible/ }).check();
    await field(page, 'API key').fill(MODEL_KEY);
    await field(page, 'Address').fill(model.url);
    await button(page, 'Save').click();
    await button(page, 'Approve').click();
    await expect(page.getByText('Your speech is transcribed by whisper-1.')).toBeVisible();
    await page.goBack();

    await field(page, 'Message').fill('Note:');
    await button(page, 'Dictate').click();
    await expect(page.getByRole('timer')).toHaveText(/^0:(?!00)/);
    model.speech.answers.push({ status: 503, body: { error: { message: 'Warming up' } } });
    await button(page, 'Done').click();
    await expect(page.getByRole('alert')).toContainText('Warming up');
    await button(page, 'Try again').click();
    await expect(field(page, 'Message')).toHaveValue('Note: Buy milk.');
    const [, failed, again] = model.speech.heard;
    expect(again).toEqual(failed);
    expect(model.requests).toEqual([]);
  },
);

test(
  'a refused microphone says why, and a reply is read by a local voice',
  { tag: '@one-backend' },
  async ({ page, model }) => {
    const body = { provider: 'openai-compatible', model_id: 'tiny' };
    await page.route('**/api/voice', (route) => route.fulfill({ json: { current: body, providers: [] } }));
    // The browser under test has no voices.
    await page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError'));
      window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) {
        this.text = text;
      };
      speechSynthesis.getVoices = () => [
        { name: 'Online', lang: 'tr-TR', localService: false },
        { name: 'English', lang: 'en-US', localService: true },
        { name: 'Turkish', lang: 'tr-TR', localService: true },
      ];
      speechSynthesis.speak = ({ text, voice }) => window.spoken.push([voice.name, text]);
    });
    await button(page, 'Dictate').click();
    await expect(page.getByRole('alert')).toContainText('The microphone is blocked');

    model.script(says('Tamam, **yarın sabah** yedide hatırlatırım.'));
    await send(page, 'Remind me.');
    await button(page, 'Read aloud').click();
    await expect
      .poll(() => page.evaluate(() => window.spoken))
      .toEqual([['Turkish', 'Tamam, yarın sabah yedide hatırlatırım.']]);
    await button(page, 'Stop reading').click();
    await expect(button(page, 'Read aloud')).toBeVisible();
  },
);
