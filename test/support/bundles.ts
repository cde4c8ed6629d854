import { gzipSync } from 'node:zlib';
import { rolldown } from 'rolldown';

/** Bundles an application for the browser as a production build would, with packages resolved from `cwd`. */
export const bundle = async (source, cwd, external = []) => {
  const input = `${cwd}/application.js`;
  const build = await rolldown({
    input,
    cwd,
    external,
    platform: 'browser',
    // The project's path aliases would lead to the sources, and users get the build.
    tsconfig: false,
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    plugins: [
      {
        name: 'application',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? source : null),
      },
    ],
    onwarn: ({ message }) => {
      throw new Error(message);
    },
  });
  const { output } = await build.generate({ minify: true, codeSplitting: false });
  const [{ code, modules }] = output;
  const used = Object.keys(modules).filter((id) => modules[id].renderedLength > 0);
  return { code, modules: used, bytes: gzipSync(code, { level: 9 }).length };
};

/** The applications whose size is watched, each with its limit in gzipped bytes. */
export const budgets = {
  // Below chess.js 1.4.0, which comes to 12,330.
  rules: { limit: 12_300, source: "export { legalMoves, parseFen, play, status } from 'tabiya';" },
  reducer: { limit: 40_000, source: "export { gameReducer } from 'tabiya/machines';" },
};
