import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from './fixtures.ts';
import { button, link, replies, says, send } from './owner.ts';

/** The letters in which Windows-1254 differs from Latin-1. */
const TURKISH = { Ğ: '\xD0', İ: '\xDD', Ş: '\xDE', ğ: '\xF0', ı: '\xFD', ş: '\xFE' };
const STATEMENT = Buffer.from(
  [
    'Tarih;Açıklama;Kategori;Tutar',
    '02.01.2026;Ocak kirası;Kira;18.500,00',
    '05.01.2026;"Şok; Kadıköy şubesi";Alışveriş;1.234,56',
    '09.01.2026;İstanbulkart dolumu;Ulaşım;450,75',
    '14.01.2026;Doğan Eczanesi;Sağlık;2.100',
    '21.01.2026;Çarşı pazarı;Alışveriş;3.765,45',
    '28.01.2026;Ürün iadesi;Alışveriş;-199,90',
    '',
  ]
    .join('\r\n')
    .replaceAll(/[ĞİŞğış]/g, (letter) => TURKISH[letter]),
  'latin1',
);
const CODE = `const sums = {};
for (const row of files.rows('ekstre.csv')) sums[row.Kategori] = (sums[row.Kategori] ?? 0) + row.Tutar;
const totals = Object.entries(sums).map(([name, sum]) => [name, Math.round(sum * 100) / 100]);
files.save('özet.xlsx', [['Kategori', 'Toplam'], ...totals]);
console.log('TOTALS' + JSON.stringify(totals) + 'END');`;
const TOTALS = [
  ['Kira', 18500],
  ['Alışveriş', 4800.11],
  ['Ulaşım', 450.75],
  ['Sağlık', 2100],
];

const shows = (input) => ({ steps: [{ tool: 'show_chart', input }] });

async function downloaded(page, control) {
  const downloading = page.waitForEvent('download');
  await control.press('Enter');
  const download = await downloading;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Read from the XML itself, so that tau's own reader is no judge of its writer. */
function cellsOf(workbook) {
  const parts = unzipSync(workbook);
  const textsIn = (xml) => [...xml.matchAll(/<t(?: [^>]*)?>(.*?)<\/t>/g)].map(([, text]) => text);
  const shared = textsIn(strFromU8(parts['xl/sharedStrings.xml'] ?? new Uint8Array()));
  return [...strFromU8(parts['xl/worksheets/sheet1.xml']).matchAll(/<row.*?<\/row>/g)].map(([row]) =>
    [...row.matchAll(/<c .*?<\/c>/g)].map(([cell]) => {
      const value = Number(/<v>(.*?)</.exec(cell)?.[1]);
      return textsIn(cell)[0] ?? (cell.includes('t="s"') ? shared[value] : value);
    }),
  );
}

test.use({ ownProcess: true });

test('a CSV from Turkish Excel becomes right totals, a chart and a workbook', async ({ page, model }) => {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Attach files').click();
  await (await choosing).setFiles({ name: 'ekstre.csv', mimeType: 'text/csv', buffer: STATEMENT });
  await expect(page.getByRole('list', { name: 'Attachments' })).toContainText('kB');
  model.script({ steps: [{ tool: 'run_js', input: { code: CODE } }] }, says('Added up.'));
  await send(page, 'Totals by category, as a spreadsheet');
  await expect(replies(page)).toContainText('Added up.');
  await expect(button(page, 'Stop')).toBeHidden();

  // The chart is drawn from what the model was told.
  const [, logged] = /TOTALS(\[.*?)END/.exec(JSON.stringify(model.requests.at(-1).body));
  const totals = JSON.parse(JSON.parse(`"${logged}"`));
  expect(totals).toEqual(TOTALS);
  const series = [{ name: 'TRY', values: totals.map(([, sum]) => sum) }];
  const labels = totals.map(([name]) => name);
  model.script(shows({ type: 'bar', title: 'Ocak', labels, series }), says('Rent leads.'));
  await send(page, 'And a chart');
  const chart = page.getByRole('slider', { name: 'Bar chart: Ocak' });
  await expect(chart).toBeVisible();
  await expect(button(page, 'Stop')).toBeHidden();

  await page.reload();
  // First, because the preview's arrival moves the chart from under the pointer.
  const card = page.getByRole('group', { name: 'özet.xlsx' });
  await expect(card.getByRole('row').nth(2).getByRole('cell')).toHaveText(['Alışveriş', '4,800.11']);
  await expect(chart.locator('canvas')).toHaveAttribute('height');
  await chart.press('ArrowRight');
  await chart.press('Home');
  await chart.press('ArrowRight');
  await expect(chart).toHaveText(/^\s*Alışveriş\s*TRY\s*4,800.11$/);
  const { width } = await chart.boundingBox();
  await chart.hover({ position: { x: width - 40, y: 60 } });
  await expect(chart).toHaveText(/^\s*Sağlık\s*TRY\s*2,100.00$/);

  const workbook = await downloaded(page, link(card, 'Download özet.xlsx'));
  expect(workbook.name).toBe('özet.xlsx');
  expect(cellsOf(workbook.bytes)).toEqual([['Kategori', 'Toplam'], ...TOTALS]);
});

test.describe('on a Turkish phone', () => {
  test.use({ locale: 'tr-TR', hasTouch: true, viewport: { width: 390, height: 844 } });

  test('a chart is read by touch, saved and printed @one-backend', async ({ page, model }) => {
    const series = [{ name: '=Çay', values: [1234.5, null, -3] }];
    const chart = { type: 'line', title: 'Çay/gün', x_label: 'Ay', labels: ['<b>1', '2', '3'], series };
    model.script(shows(chart), says('Drawn.'));
    await send(page, 'Draw');
    await expect(replies(page)).toContainText('Drawn.');
    await expect(button(page, 'Stop')).toBeHidden();
    const plot = page.getByRole('slider');
    await expect(plot.locator('canvas')).toHaveAttribute('height');
    await plot.tap({ position: { x: 50, y: 60 } });
    await expect(plot).toHaveText(/^\s*<b>1\s*=Çay\s*1,234.5$/);
    expect((await new AxeBuilder({ page }).include('figure').analyze()).violations).toEqual([]);

    const image = await downloaded(page, button(page, 'Save as image'));
    expect([image.name, image.bytes.readUInt32BE(16)]).toEqual(['Çaygün.png', 1600]);

    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const corner = (canvas) => [...canvas.getContext('2d').getImageData(0, 0, 1, 1).data];
    expect(await page.locator('canvas:visible').evaluate(corner)).toEqual([255, 255, 255, 255]);
    await page.emulateMedia({ media: 'screen' });

    await button(page, 'Show as table').tap();
    const table = await downloaded(page, button(page, 'Save as CSV'));
    expect(String(table.bytes)).toBe("\uFEFFAy;'=Çay\r\n<b>1;1234,5\r\n2;\r\n3;-3\r\n");
  });
});
