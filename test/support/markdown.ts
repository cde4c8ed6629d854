import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked } from 'marked';

export const root = join(import.meta.dirname, '../..');

/** The README and every page of docs/, as paths from the root. */
export const pages = [...readdirSync(root), ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith('.md'),
);

export const readPage = (page) => readFileSync(join(root, page), 'utf8');

/** Every token of these types, nested ones included. */
export const tokensOf = (markdown, ...types) => {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
};

/** The fenced code blocks, each with the heading that it stands under and the line on which its code begins. */
export const codeBlocks = (markdown) => {
  let heading = '';
  let offset = 0;
  return tokensOf(markdown, 'heading', 'code').flatMap((token) => {
    if (token.type === 'heading') heading = token.text;
    if (!token.lang) return [];
    offset = markdown.indexOf(token.lang, markdown.indexOf(`\`\`\`${token.lang}`, offset));
    const [language, ...flags] = token.lang.split(/\s+/);
    return { language, flags, heading, code: token.text, line: markdown.slice(0, offset).split('\n').length + 1 };
  });
};
