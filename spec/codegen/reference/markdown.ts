import { slug } from 'github-slugger';
import { stringify } from 'smol-toml';

export function code(text: string): string {
  return `\`${text}\``;
}

export function heading(level: number, title: string): string {
  return `${'#'.repeat(level)} ${title}`;
}

/** The address of a heading, which is the same on GitHub and on the site. */
export function anchor(page: string, title: string): string {
  return `${page}#${slug(title)}`;
}

export function fence(language: string, text: string): string {
  return `\`\`\`${language}\n${text.trim()}\n\`\`\``;
}

export function jsonFence(value: unknown): string {
  return fence('json', JSON.stringify(value));
}

export function tomlFence(value: unknown): string {
  return fence('toml', stringify(value));
}

export function ndjsonFence(lines: unknown[]): string {
  return fence('ndjson', lines.map((line) => JSON.stringify(line)).join('\n'));
}

/** A column that is empty in every row is left out. */
export function table(head: string[], rows: string[][]): string {
  if (rows.length === 0) return '';
  const line = (cells: string[]): string => {
    const kept = cells.filter((_, column) => rows.some((row) => row[column]));
    return `| ${kept.map((cell) => cell.replaceAll('\n', ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  };
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

/** Joins blocks, and leaves out the absent ones. */
export function blocks(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
