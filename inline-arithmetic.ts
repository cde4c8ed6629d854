import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'rolldown';
import { parseAst } from 'rolldown/parseAst';

// The core names its bit layouts in one-line functions. V8 inlines those only within a budget, and not in rare
// branches, which costs the generator and the engine a tenth of their speed. So the build writes them out.

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [field: string]: unknown;
}

/** Writes a constant's value, or a function's body for the given arguments. */
type Formula = (args: readonly string[]) => string;

const OPERATORS = /^(Binary|Unary|Logical|Conditional|Parenthesized|TSNonNull)Expression$/;
const PURE_MATH = /^Math\.(abs|clz32|imul|max|min)$/;
const EFFECTS = /^(Call|New|Assignment|Update|Await|Yield)Expression$/;

const field = (node: Node, name: string): Node => node[name] as Node;
const list = (node: Node, name: string): Node[] => node[name] as Node[];
const nameOf = (node: Node): string => (node.type === 'Identifier' ? (node.name as string) : '');
const childrenOf = (node: Node): Node[] =>
  (Object.values(node).flat() as Node[]).filter((child) => child?.type).sort((a, b) => a.start - b.start);
const parse = (code: string): Node => parseAst(code, { lang: 'ts' }) as unknown as Node;

/** A node's source, with each outermost descendant that `replace` has a text for replaced by it. */
function rewrite(code: string, node: Node, replace: (node: Node) => string | undefined): string {
  const replacement = replace(node);
  if (replacement !== undefined) return replacement;
  let text = '';
  let at = node.start;
  // A shorthand such as `{ a }` has two children in one place.
  for (const child of childrenOf(node)) {
    if (child.start < at) continue;
    text += code.slice(at, child.start) + rewrite(code, child, replace);
    at = child.end;
  }
  return text + code.slice(at, node.end);
}

const argumentsOf = (code: string, call: Node, replace: (node: Node) => string | undefined): string[] =>
  list(call, 'arguments').map((arg) => `(${rewrite(code, arg, replace)})`);

/** The names that a parameter binds, each with how to read it. One that is optional or has a default is nameless. */
function bindingsOf(pattern: Node, read: Formula): [string, Formula][] {
  if (pattern.type !== 'ObjectPattern' || pattern.optional) return [[pattern.optional ? '' : nameOf(pattern), read]];
  return list(pattern, 'properties').flatMap((part): [string, Formula][] => {
    const key = part.type === 'Property' && !part.computed && nameOf(field(part, 'key'));
    return key ? bindingsOf(field(part, 'value'), (args) => `${read(args)}.${key}`) : [['', read]];
  });
}

/** The formula of a top-level `const`, if it is only arithmetic on numbers, parameters, their fields and other formulas. */
function formulaOf(code: string, value: Node, known: ReadonlyMap<string, Formula>): Formula | undefined {
  const isFunction = value.type === 'ArrowFunctionExpression' && !value.async;
  const patterns = isFunction ? list(value, 'params') : [];
  const parameters = new Map(patterns.flatMap((pattern, index) => bindingsOf(pattern, (args) => `${args[index]}`)));
  const body = isFunction ? field(value, 'body') : value;
  const isArithmetic = (node: Node): boolean => {
    if (node.type === 'Literal') return typeof node.value === 'number';
    if (node.type === 'Identifier') return parameters.has(nameOf(node)) || known.has(nameOf(node));
    if (node.type === 'MemberExpression')
      return isFunction && (node.computed ? childrenOf(node) : [field(node, 'object')]).every(isArithmetic);
    if (node.type !== 'CallExpression') return OPERATORS.test(node.type) && childrenOf(node).every(isArithmetic);
    const callee = field(node, 'callee');
    const isPure = known.has(nameOf(callee)) || PURE_MATH.test(code.slice(callee.start, callee.end));
    return isPure && list(node, 'arguments').every(isArithmetic);
  };
  if (
    [...parameters.keys()].some((name) => !name || known.has(name)) ||
    (!isFunction && nameOf(body)) ||
    !isArithmetic(body)
  )
    return undefined;

  return (args) => {
    const expand = (node: Node): string | undefined =>
      node.type === 'CallExpression'
        ? known.get(nameOf(field(node, 'callee')))?.(argumentsOf(code, node, expand))
        : node.type === 'MemberExpression' && !node.computed
          ? `${rewrite(code, field(node, 'object'), expand)}.${nameOf(field(node, 'property'))}`
          : (parameters.get(nameOf(node))?.(args) ?? known.get(nameOf(node))?.([]));
    return `(${rewrite(code, body, expand)})`;
  };
}

/** The formulas that a module imports or declares, by their names in it. */
function formulasIn(code: string, importedFrom: (path: string) => ReadonlyMap<string, Formula>): Map<string, Formula> {
  const known = new Map<string, Formula>();
  for (const statement of list(parse(code), 'body')) {
    const declared = (statement.declaration as Node | null) ?? statement;
    if (statement.type === 'ImportDeclaration' && statement.importKind !== 'type') {
      const offered = importedFrom(field(statement, 'source').value as string);
      for (const specifier of list(statement, 'specifiers')) {
        const formula = specifier.imported && offered.get(nameOf(field(specifier, 'imported')));
        if (formula) known.set(nameOf(field(specifier, 'local')), formula as Formula);
      }
    } else if (declared.kind === 'const') {
      for (const declarator of list(declared, 'declarations')) {
        const formula = declarator.init && formulaOf(code, field(declarator, 'init'), known);
        if (formula) known.set(nameOf(field(declarator, 'id')), formula as Formula);
      }
    }
  }
  return known;
}

/** Writes out each call of a formula whose arguments have no effects, and so may be repeated or reordered. */
export function inlineFormulas(code: string, importedFrom: (path: string) => ReadonlyMap<string, Formula>): string {
  const program = parse(code);
  const known = formulasIn(code, importedFrom);
  const formulaCalled = (node: Node): Formula | undefined =>
    node.type === 'CallExpression' ? known.get(nameOf(field(node, 'callee'))) : undefined;

  // Inside a function, a name that is not being called may be a local that hides the formula.
  const forgetOtherUses = (node: Node, isLocal: boolean): void => {
    if (isLocal) known.delete(nameOf(node));
    const inner = formulaCalled(node) ? list(node, 'arguments') : childrenOf(node);
    for (const child of inner) forgetOtherUses(child, isLocal || /Function|Block|^For/.test(node.type));
  };
  forgetOtherUses(program, false);

  const hasEffects = (node: Node): boolean =>
    node.type === 'SpreadElement' ||
    (EFFECTS.test(node.type) && !formulaCalled(node)) ||
    childrenOf(node).some(hasEffects);
  const inline = (node: Node): string | undefined =>
    formulaCalled(node) && !hasEffects(node) ? formulaCalled(node)?.(argumentsOf(code, node, inline)) : undefined;
  return code.slice(0, program.start) + rewrite(code, program, inline);
}

export function inlineArithmetic(): Plugin {
  const modules = new Map<string, Map<string, Formula>>();
  const importsOf =
    (id: string) =>
    (path: string): Map<string, Formula> => {
      if (!path.startsWith('.')) return new Map();
      const file = resolve(dirname(id), path.replace(/\.js$/, '.ts'));
      const formulas = modules.get(file) ?? formulasIn(readFileSync(file, 'utf8'), importsOf(file));
      modules.set(file, formulas);
      return formulas;
    };
  return {
    name: 'inline-arithmetic',
    transform: {
      filter: { id: { include: /src[\\/]core[\\/].*\.ts$/, exclude: /node_modules[\\/]immer[\\/]/ } },
      handler: (code, id) => inlineFormulas(code, importsOf(id)),
    },
  };
}
