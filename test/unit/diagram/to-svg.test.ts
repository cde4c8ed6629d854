// @vitest-environment happy-dom
import fc from 'fast-check';
import { initialPosition, parseFen, parseSetup, unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { parsePgn } from 'tabiya/pgn';
import { allVariants, atomic, crazyhouse, defineVariant, raumschach, standard, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const drawn = (diagram, options = {}) =>
  new DOMParser().parseFromString(toSvg(diagram, options), 'image/svg+xml').documentElement;
const all = (svg, selector) => [...svg.querySelectorAll(selector)];
const numbers = (text) => text.match(/-?[\d.]+/g).map(Number);
const pointOf = (node, x = 'x', y = 'y') => [x, y].map((name) => Number(node.getAttribute(name)));
const texts = (svg) => all(svg, 'text').map(({ textContent }) => textContent);
const described = (diagram, options = {}) => drawn(diagram, options).querySelector('desc').textContent;

/** Names the square at a point of a flat board as a reader would, by the nearest coordinates. */
const squareAt = (svg, [x, y]) => {
  const nearest = (pattern, distance) =>
    all(svg, 'text')
      .filter(({ textContent }) => pattern.test(textContent))
      .sort((a, b) => distance(pointOf(a)) - distance(pointOf(b)))[0].textContent;
  return nearest(/^[a-z]$/, ([at]) => Math.abs(at - x)) + nearest(/^\d+$/, ([, at]) => Math.abs(at - y));
};
const middle = ([x, y]) => [x + 50, y + 50];
const piecesOf = (svg) =>
  all(svg, 'g[transform]').map((node) => ({ at: numbers(node.getAttribute('transform')), art: node.innerHTML }));

const withWizard = (name) =>
  unwrap(
    defineVariant({
      name: 'magic',
      board: { files: 4, ranks: 10 },
      pieces: { k: standard.definition.pieces.k, w: { name, moves: [{ step: [1, 3] }] } },
      start: 'kw2/4/4/4/4/4/4/4/4/KW2 w - - 0 1',
    }),
  );

const CHECK = '4k3/8/8/1B6/8/8/8/4K3 b - - 0 1';

describe('the board', () => {
  it.each(allVariants)('of $name has a drawing of its own for each piece, inside the picture', (rules) => {
    const svg = drawn(rules.initialPosition);
    const letters = [...rules.initialPosition.board.replaceAll('.', '')];
    const pieces = piecesOf(svg);
    const [, , width, height] = numbers(svg.getAttribute('viewBox'));
    expect(new Set(pieces.map(({ at }) => `${at}`)).size).toBe(letters.length);
    expect(new Set(pieces.map(({ art }) => art)).size).toBe(new Set(letters).size);
    expect(pieces.filter(({ art }) => art.includes('<text'))).toEqual([]);
    expect(pieces.filter(({ at: [x, y] }) => x < 0 || y < 0 || x + 100 > width || y + 100 > height)).toEqual([]);
  });

  it.each([
    ['white', 'e8 b5 e1'],
    ['black', 'e1 b5 e8'],
  ])('puts pieces by their coordinates, with %s at the bottom and a1 dark', (orientation, fromTheTop) => {
    const svg = drawn(unwrap(parseFen(CHECK)), { orientation });
    const pieces = piecesOf(svg).sort((a, b) => a.at[1] - b.at[1]);
    expect(pieces.map(({ at }) => squareAt(svg, middle(at))).join(' ')).toBe(fromTheTop);
    const corners = svg
      .querySelector('path')
      .getAttribute('d')
      .match(/M\d+ \d+/g);
    const dark = corners.map((corner) => squareAt(svg, middle(numbers(corner))));
    expect(dark.sort()).toEqual(standard.squares.filter((name) => standard.squareColor(name) === 'dark').sort());
  });

  it('takes a width, colours and no coordinates', () => {
    const svg = drawn(crazyhouse.initialPosition, { size: 200, coordinates: false, colors: { dark: 'rgb(1 2 3)' } });
    const [, , width, height] = numbers(svg.getAttribute('viewBox'));
    expect(pointOf(svg, 'width', 'height')).toEqual([200, expect.closeTo((200 * height) / width)]);
    expect(texts(svg)).toEqual([]);
    expect(svg.querySelector('path').getAttribute('fill')).toBe('rgb(1 2 3)');
    expect(toSvg(initialPosition, { colors: { dark: undefined }, lastMove: null })).toBe(toSvg(initialPosition));
  });

  it('names the levels of a cube, and draws an arrow from one to another', () => {
    const svg = drawn(raumschach.initialPosition, { coordinates: false, shapes: [{ from: 'Ab1', to: 'Cb2' }] });
    expect(texts(svg)).toEqual([...'EDCBA']);
    expect(all(svg, 'polygon')).toHaveLength(1);
  });

  it("shows each pocket on its owner's side, and the checks that were given", () => {
    const position = unwrap(crazyhouse.parseFen('4k3/8/8/8/8/8/8/4K3[PPPPPPPPPPPPq] w - - 0 1'));
    const twelveAt = (orientation) =>
      pointOf(all(drawn(position, { orientation }), 'text').find(({ textContent }) => textContent === '12'))[1];
    expect(piecesOf(drawn(position))).toHaveLength(4);
    expect(twelveAt('white')).toBeGreaterThan(900);
    expect(twelveAt('black')).toBeLessThan(100);
    expect(described(position)).toBe('White: king e1. In hand: 12 pawns. Black: king e8. In hand: 1 queen.');
    const counted = unwrap(threeCheck.parseFen('4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+1'));
    expect(texts(drawn(counted, { coordinates: false }))).toEqual(['Checks given: 2', 'Checks given: 1']);
  });
});

describe('marks', () => {
  const position = unwrap(parseFen(CHECK));
  const glowOf = (svg) => all(svg, 'g > g > circle').map((disc) => squareAt(svg, pointOf(disc, 'cx', 'cy')))[0];

  it.each(['white', 'black'])('stand on their squares, seen by %s', (orientation) => {
    const { shapes } = parsePgn('{[%cal Rg1f3] [%csl Bd4]} *')[0].nodes[0];
    const svg = drawn(position, { orientation, lastMove: { from: 'f1', to: 'b5' }, shapes });
    const arrow = svg.querySelector('polygon').getAttribute('points').split(' ').map(numbers);
    expect(all(svg, 'rect[opacity]').map((tint) => squareAt(svg, middle(pointOf(tint))))).toEqual(['f1', 'b5']);
    expect([arrow[0], arrow[3]].map((point) => squareAt(svg, point))).toEqual(['g1', 'f3']);
    expect(squareAt(svg, pointOf(svg.querySelector('circle[stroke]'), 'cx', 'cy'))).toBe('d4');
    expect(glowOf(svg)).toBe('e8');
  });

  it('show check in a position, and in a setup only when told to', () => {
    const setup = unwrap(parseSetup(CHECK));
    const views = [drawn(position, { check: false }), drawn(setup), drawn(setup, { check: 'e1' })];
    expect(views.map(glowOf)).toEqual([undefined, undefined, 'e1']);
  });

  it('are told to those who cannot see them', () => {
    const shapes = [
      { from: 'e8', to: 'e7' },
      { from: 'b5', to: 'b5', color: 'red' },
    ];
    expect(described(position, { lastMove: { from: 'f1', to: 'b5' }, shapes })).toBe(
      'White: king e1, bishop b5. Black: king e8. Last move: f1 to b5. In check: e8. ' +
        'Marks: green arrow from e8 to e7, red ring on b5.',
    );
    expect(described(crazyhouse.emptySetup, { lastMove: { drop: 'n', to: 'f3' } })).toBe(
      'White: no pieces. Black: no pieces. Last move: a drop on f3.',
    );
    expect(toSvg(position)).toContain('role="img" aria-label="Chess diagram, Black to move"');
  });
});

describe("a user's own", () => {
  const picture = (fill) => `<svg xmlns="http://www.w3.org/2000/svg"><script/><circle id="a" fill="${fill}"/></svg>`;

  it.each(['wizard', 'constructor'])('piece named %s gets its letter', (name) => {
    const rules = withWizard(name);
    expect(texts(drawn(rules.initialPosition, { rules, coordinates: false }))).toEqual(['W', 'W']);
  });

  it('art is embedded as an image, whole', () => {
    const rules = withWizard('wizard');
    const svg = drawn(rules.initialPosition, {
      rules,
      art: { wizard: { white: picture('#fff'), black: picture('#000') } },
    });
    const sources = all(svg, 'image').map((image) => decodeURIComponent(image.getAttribute('href')));
    expect(sources).toEqual(['#000', '#fff'].map((fill) => `data:image/svg+xml,${picture(fill)}`));
    expect(all(svg, 'script, [id]')).toEqual([]);
  });

  it('text stays text', () => {
    const tagsIn = (svg) => svg.match(/<\/?\w+|"/g).join();
    const unit = fc.constantFrom(...'<>&"\'a= é😀', '</title>', '<script>', ']]>', '&amp;', '\0', '\ud800', '\uffff');
    const plain = tagsIn(toSvg(standard.emptySetup));
    fc.assert(
      fc.property(fc.string({ unit, minLength: 1 }), (title) => {
        const svg = toSvg(standard.emptySetup, { title });
        expect(tagsIn(svg)).toBe(plain);
        expect(svg).not.toMatch(/[\p{Cc}\p{Cs}\uffff]|&(?!amp;|lt;|gt;|quot;)/u);
      }),
      { seed: 1 },
    );
    expect(drawn(initialPosition, { title: 'A & "B" <3' }).querySelector('title').textContent).toBe('A & "B" <3');
    const rules = withWizard('<b>');
    expect(described(rules.initialPosition, { rules })).toContain('<b> b1');
  });
});

it('has nothing that could clash with another diagram, or reach outside it', () => {
  const options = { lastMove: { from: 'f1', to: 'b5' }, shapes: [{ from: 'a1', to: 'h8' }] };
  expect(toSvg(unwrap(parseFen(CHECK)), options)).not.toMatch(/\b(id|class|style|href)=|<style|url\(/);
});

it.each([
  [CHECK, {}, 'Not a position: "4k3'],
  [undefined, {}, 'Not a position: undefined'],
  [parseFen(CHECK), {}, 'unwrap it first'],
  [{ ...initialPosition, board: 'x'.repeat(64) }, {}, 'its board is'],
  [{ ...crazyhouse.emptySetup, extra: { pockets: { white: { x: 1 } } } }, {}, 'cannot hold 1 of "x"'],
  [withWizard('wizard').initialPosition, {}, 'This is a position of magic'],
  [initialPosition, { rules: atomic }, 'the rules are those of atomic'],
  [initialPosition, null, 'Options must be an object'],
  [initialPosition, { flipped: true }, 'Unknown option "flipped"'],
  [initialPosition, { size: '200' }, 'size must be a number of pixels'],
  [initialPosition, { lastMove: 'e2e4' }, 'lastMove must be a move object'],
  [initialPosition, { lastMove: { from: 'e9', to: 'e4' } }, 'lastMove.from must be a square of this board, not "e9"'],
  [initialPosition, { check: 'z1' }, 'check must be a square'],
  [initialPosition, { shapes: [{ from: 'e2' }] }, 'shapes.0.to must be a square'],
  [initialPosition, { shapes: [{ from: 'e2', to: 'e4', color: 'pink' }] }, 'shapes.0.color must be one of'],
  [initialPosition, { colors: { dark: 'url(#a)' } }, 'dark must be a CSS colour'],
  [initialPosition, { colors: { dark: 'red" onload="x' } }, 'dark must be a CSS colour'],
  [initialPosition, { colors: { drak: 'red' } }, 'Unknown option "drak"'],
  [initialPosition, { art: { knight: { white: '<svg/>' } } }, 'art.knight.white must be an SVG document'],
])('names the cause of bad input %#', (diagram, options, cause) => {
  expect(() => toSvg(diagram, options)).toThrow(cause);
});

it('names the piece when art is given by its letter', () => {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg"/>';
  expect(() => toSvg(initialPosition, { art: { N: { white: picture, black: picture } } })).toThrow(/art\.knight/);
});
