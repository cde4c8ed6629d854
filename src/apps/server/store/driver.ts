import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/**
 * The drivers as `npm install` takes them, each with the oldest version that will do. The package accepts any version
 * as a peer, since a range there would keep it out of applications that use another one and never run a server.
 */
const OLDEST = { 'libsql@0.5': '0.5.29', 'redis@6': '6.4.0' } as const;

/** A package need not export its package.json, so the file is looked for where Node would look. */
function installedVersion(name: string): string | undefined {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const manifest = folders.map((folder) => join(folder, name, 'package.json')).find(existsSync);
  return manifest && JSON.parse(readFileSync(manifest, 'utf8')).version;
}

/** Loads a database driver, which is an optional peer of the package. */
export async function loadDriver<Driver>(install: keyof typeof OLDEST, load: () => Promise<Driver>): Promise<Driver> {
  const [name = '', series] = install.split('@');
  const version = installedVersion(name);
  const isUsable =
    version?.startsWith(`${series}.`) && version.localeCompare(OLDEST[install], 'en', { numeric: true }) >= 0;
  if (version && !isUsable) {
    throw new Error(
      `The server needs ${name} ${OLDEST[install]} or a later ${series}.x, and ${version} is installed. ` +
        `Run: npm install ${install}, or install both it and tabiya in a folder of their own`,
    );
  }
  try {
    return await load();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error(`The database driver is not installed. Run: npm install ${install}`, { cause });
  }
}
