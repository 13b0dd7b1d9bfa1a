import type { Command } from 'commander';

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write chats, attachments and settings to one file, whether or not the hub runs')
    .argument('[place]', 'a new file, or a folder to put it in (default: backups/ in the data folder)')
    .option('--with-keys', 'put the keys of .env in it too')
    .action(async (place: string | undefined, options: { withKeys?: boolean }) => {
      const { backUp } = await import('./back-up.ts');
      await backUp(place, options);
    });

  program
    .command('restore')
    .description('check a backup, and put it in place of the present data, which is kept aside')
    .argument('<file>', 'a file that tau backup wrote')
    .option('--check', 'only check it; the hub may be running')
    .option('-y, --yes', 'replace the present data without asking')
    .action(async (file: string, options: { check?: boolean; yes?: boolean }) => {
      const { check, restore } = await import('./restore.ts');
      await (options.check ? check(file) : restore(file, options));
    });
}
