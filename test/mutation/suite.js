import { Script } from 'node:vm';

// Vitest's `expect` and `vi` read their settings from its worker.
globalThis.__vitest_worker__ = { config: { fakeTimers: {} }, ctx: {}, environment: {} };
const { expect, vi } = await import('vitest');

const call = new Script('globalThis.__limited()');

/** Calls a function, and throws if it has not returned in time, even from an endless loop. */
const limited = (action, timeout) => {
  globalThis.__limited = action;
  return call.runInThisContext({ timeout });
};

const withTables = (declare) => {
  const table = (spread) => (rows) => (name, body) =>
    rows.forEach((row, index) => {
      declare(`${name} [${index}]`, () => (spread && rows.every(Array.isArray) ? body(...row) : body(row)));
    });
  return Object.assign(declare, { each: table(true), for: table(false) });
};

/** The part of Vitest's interface that declares tests, around its real `expect` and `vi`. */
export const createCollector = () => {
  let scopes;
  let tests;
  const scopeOf = (name) => ({ name, beforeAll: [], beforeEach: [], afterEach: [] });
  const hook = (kind) => (action) => scopes.at(-1)[kind].push(action);
  const describe = withTables((name, body) => {
    const outer = scopes;
    scopes = [...outer, scopeOf(name)];
    body();
    scopes = outer;
  });
  const it = withTables((name, body) => {
    const around = scopes;
    const run = async (timeout) => {
      for (const scope of around) for (const action of scope.beforeAll.splice(0)) await limited(action, timeout);
      try {
        for (const action of around.flatMap((scope) => scope.beforeEach)) await limited(action, timeout);
        await limited(body, timeout);
      } finally {
        for (const action of around.flatMap((scope) => scope.afterEach)) await action();
      }
    };
    tests.push({ name: [...around.map((scope) => scope.name), name].join(' '), run });
  });
  const hooks = { beforeAll: hook('beforeAll'), beforeEach: hook('beforeEach'), afterEach: hook('afterEach') };
  return {
    vitest: { describe, it, expect, vi, ...hooks },
    collect(file, load, timeout) {
      scopes = [scopeOf(file)];
      tests = [];
      limited(load, timeout);
      return tests;
    },
  };
};
