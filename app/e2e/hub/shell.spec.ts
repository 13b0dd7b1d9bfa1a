import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures.ts';
import { approvalCard, button, openSettings, replies, says, send } from '../owner.ts';

/** In Windows-1254, `þ` and `ý` of Latin-1 are `ş` and `ı`. */
const STATEMENT = Buffer.from(
  'Kategori;Tutar\r\nUlaþým;1.234,56\r\nGýda;89,90\r\nUlaþým;765,44\r\nGýda;2.010,15\r\n',
  'latin1',
);

/** Only the standard library, which every machine has. */
const SCRIPT = String.raw`python3 - <<'END'
import collections, csv, decimal, struct, zipfile, zlib
totals = collections.Counter()
for row in csv.DictReader(open("döküm.csv", encoding="cp1254"), delimiter=";"):
    totals[row["Kategori"]] += decimal.Decimal(row["Tutar"].replace(".", "").replace(",", "."))
print(", ".join(f"{name} {total}" for name, total in totals.items()))

def chunk(kind, data): return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
bars = b"".join(b"\0" * 241 * 10 + (b"\0" + (b"\xc0" * int(total / 10)).ljust(240, b"\0")) * 40 for total in totals.values())
header = chunk(b"IHDR", struct.pack(">IIBBBBB", 240, 100, 8, 0, 0, 0, 0))
open("out/grafik.png", "wb").write(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bars)) + chunk(b"IEND", b""))

ns = "http://schemas.openxmlformats.org"
kind = "application/vnd.openxmlformats-"
def link(to, target): return f'<Relationships xmlns="{ns}/package/2006/relationships"><Relationship Id="r" Type="{ns}/officeDocument/2006/relationships/{to}" Target="{target}"/></Relationships>'
rows = "".join(f'<row><c t="inlineStr"><is><t>{name}</t></is></c><c><v>{total}</v></c></row>' for name, total in totals.items())
with zipfile.ZipFile("out/toplam.xlsx", "w") as book:
    book.writestr("[Content_Types].xml", f'<Types xmlns="{ns}/package/2006/content-types"><Default Extension="rels" ContentType="{kind}package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="{kind}officedocument.spreadsheetml.sheet.main+xml"/><Override PartName="/xl/sheet.xml" ContentType="{kind}officedocument.spreadsheetml.worksheet+xml"/></Types>')
    book.writestr("_rels/.rels", link("officeDocument", "xl/workbook.xml"))
    book.writestr("xl/_rels/workbook.xml.rels", link("worksheet", "sheet.xml"))
    book.writestr("xl/workbook.xml", f'<workbook xmlns="{ns}/spreadsheetml/2006/main" xmlns:r="{ns}/officeDocument/2006/relationships"><sheets><sheet name="Toplam" sheetId="1" r:id="r"/></sheets></workbook>')
    book.writestr("xl/sheet.xml", f'<worksheet xmlns="{ns}/spreadsheetml/2006/main"><sheetData>{rows}</sheetData></worksheet>')
END`;
const READ_SHEET =
  'import sys, zipfile; sys.stdout.buffer.write(zipfile.ZipFile(sys.argv[1]).read("xl/sheet.xml"))';

test.use({ ownProcess: true });

test("after one approval, Python turns Turkish Excel's CSV into totals, a chart and a workbook", async ({
  page,
  model,
  backend,
}) => {
  await openSettings(page, 'Toolbox');
  const section = page.getByRole('region', { name: 'Run programs', exact: true });
  await expect(section, 'It needs bubblewrap, and a system that allows its namespaces.').toContainText(
    /Off\s*Python 3/,
  );
  await button(section, 'Switch on').click();
  await expect(approvalCard(page)).toContainText('in a sandbox');
  await button(page, 'Approve').click();
  await expect(button(section, 'Switch off')).toBeVisible();
  expect(readFileSync(join(backend.home, 'tau.toml'), 'utf8')).toMatch(
    /\[component\.shell\]\s+enabled = true/,
  );

  await page.goto(backend.appUrl);
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Attach files').click();
  await (await choosing).setFiles({ name: 'döküm.csv', mimeType: 'text/csv', buffer: STATEMENT });
  await expect(page.getByRole('list', { name: 'Attachments' })).toContainText(/döküm.*\d/);
  model.script({ steps: [{ tool: 'run_shell', input: { command: SCRIPT } }] }, says('Here they are.'));
  await send(page, 'Totals by category, with a chart and a workbook');
  const reply = replies(page).last();
  await expect(reply).toContainText(/Ulaşım 2000\.00, Gıda 2100\.05.*Here they are/s);
  await expect(reply.locator('summary').first()).not.toContainText('import');
  await expect(reply.getByRole('img', { name: /grafik/ })).toHaveJSProperty('naturalWidth', 240);

  const downloading = page.waitForEvent('download');
  await reply.getByRole('link', { name: /toplam\.xlsx/ }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('toplam.xlsx');
  const sheet = execFileSync('python3', ['-c', READ_SHEET, await download.path()], { encoding: 'utf8' });
  expect(sheet).toMatch(/Ulaşım.*2000\.00.*Gıda.*2100\.05/);
});
