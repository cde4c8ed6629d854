/** Loads a database driver, which is an optional peer of the package. */
export const loadDriver = async <Driver>(install: string, load: () => Promise<Driver>): Promise<Driver> => {
  try {
    return await load();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    throw new Error(`The database driver is not installed. Run: npm install ${install}`, { cause });
  }
};
