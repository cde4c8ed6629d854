/** One part of a piece, as SVG path data on a square of 100 units. */
export interface Layer {
  /** Filled with the piece's colour, and outlined. */
  readonly body?: string;
  /** Strokes over the body, in the opposite colour. */
  readonly lines?: string;
  /** Spots such as eyes, filled with the opposite colour. */
  readonly marks?: string;
  readonly transform?: string;
}

/** From back to front. */
export type Drawing = readonly Layer[];

const plinth: Layer = { body: 'M50 79H71Q77 79 77 84V88H23V84Q23 79 29 79H50Z', lines: 'M30 79H70' };

const horse: Layer = {
  body:
    'M30 79C29 70 35 64 41 59C44 56.5 46 54 47 51C43 53.5 39 54 36 55C33 56.5 31.5 59.5 29 62' +
    'C27 64 23.5 64 22 62C17 62.5 12 59 12.5 54C13 49.5 18 44 21 38C23 33 25 28 30 24.5L33.5 22' +
    'C32 18 31.5 14 32 10C36.5 11.5 40 14.5 42.5 18C43 14.5 44 12 46 9.5C49.5 12.5 51.5 16 52.5 19.5' +
    'C73 22 84 46 75.5 79Z',
  lines: 'M23 60.5L27 55.5M45 51.5C50 48.5 52 44 51 38.5M53 27C67.5 31.5 74 50 68.5 72.5',
  marks: 'M28.5 37.5Q30 31 37 31Q36 37.5 28.5 37.5ZM17 53.5Q17 50 20.5 49Q21.5 53 17 53.5Z',
};

const mitre: Layer = {
  body:
    'M50 18C60 25 69.5 35 69.5 47C69.5 54 66 59 61 62H39C34 59 30.5 54 30.5 47C30.5 35 40 25 50 18Z' +
    'M45.2 13.5a4.8 4.8 0 1 0 9.6 0a4.8 4.8 0 1 0 -9.6 0',
  lines: 'M50 33V52M42.5 40.5H57.5',
};

const queen: Drawing = [
  {
    body: 'M50 19L57 50L68 23L69.5 53L84 33L74 64Q69 70 70.5 79H29.5Q31 70 26 64L16 33L30.5 53L32 23L43 50' + 'L50 19Z',
    lines: 'M29 63.5Q50 57 71 63.5M32 71.5Q50 66.5 68 71.5',
  },
  {
    body:
      'M45 14.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M26 18.5a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M64 18.5' +
      'a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M9.5 29a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M80.5 29a5 5 0 1 0 10 0' +
      'a5 5 0 1 0 -10 0',
  },
  plinth,
];

const elephant: Drawing = [
  { body: 'M36 55C31 63 24 66 15 65C21 73 34 73 43 63Z' },
  {
    body:
      'M38 79C40 73 41 68 39.5 63C36 62 33 60 31 57C20 60 10 54 9 41C8.5 33 13 28 12 20L20 18' +
      'C23 26 18 33 19 40C19.5 45 25 45 27 40C29 29 36 22 47 22C51 22 54 23 57 24.5C65 19 81 22 84 36' +
      'C86 46 81 56 74.5 62C76 68 75.5 74 74 79Z',
    lines: 'M56 27C51.5 35 52 50 58 59C61.5 64.5 68 65.5 72.5 63M33 58.5Q36 60 39 55.5',
    marks: 'M38.1 38.5a2.9 2.9 0 1 0 5.8 0a2.9 2.9 0 1 0 -5.8 0',
  },
  plinth,
];

/** By the piece's name, since variants give one letter to different pieces. */
export const drawings = (): Readonly<Record<string, Drawing>> => ({
  pawn: [
    {
      body:
        'M50 21C56.5 21 61 26 61 31.5C61 35.5 59 38.5 56 40.5C61 42 64.5 44.5 64.5 47C64.5 49.5 61 50 57 50' +
        'C57 63 61 73 68 79Q73 80 73 84V88H27V84Q27 80 32 79C39 73 43 63 43 50C39 50 35.5 49.5 35.5 47' +
        'C35.5 44.5 39 42 44 40.5C41 38.5 39 35.5 39 31.5C39 26 43.5 21 50 21Z',
      lines: 'M34 79H66',
    },
  ],
  knight: [horse, plinth],
  bishop: [
    { body: 'M50 68H57Q58 75 67 79H33Q42 75 43 68H50Z' },
    mitre,
    {
      body: 'M50 62H63Q66.5 62 66.5 65.5Q66.5 69 63 69H37Q33.5 69 33.5 65.5Q33.5 62 37 62H50Z',
      lines: 'M39 62H61M43 69H57',
    },
    plinth,
  ],
  rook: [
    {
      body: 'M50 16H56V24H63V16H74V32L66 39L68 68L72 73V79H28V73L32 68L34 39L26 32V16H37V24H44V16H50Z',
      lines: 'M29 32H71M36 39H64M34 68H66',
    },
    plinth,
  ],
  queen,
  king: [
    { body: 'M50 6.5H53V13H59.5V19H53V28H47V19H40.5V13H47V6.5H50Z' },
    { body: 'M50 26C56 26 60 30 60 36L56 58H44L40 36C40 30 44 26 50 26Z' },
    {
      body:
        'M50 54C52 42 60 34 70.5 34C80 34 86.5 41 86 49C85.5 56 79 60 74 65Q69 71 70.5 79H29.5Q31 71 26 65' +
        'C21 60 14.5 56 14 49C13.5 41 20 34 29.5 34C40 34 48 42 50 54Z',
      lines:
        'M50 60V54C51.5 45 55.5 39.5 60.5 36.7M50 54C48.5 45 44.5 39.5 39.5 36.7' +
        'M29 64.5Q50 57 71 64.5M32 72Q50 66.5 68 72',
    },
    plinth,
  ],
  archbishop: [
    { body: 'M63 58H78Q77 73 83 79H58Z' },
    { ...mitre, transform: 'translate(27 1) scale(.88 .98)' },
    { ...horse, transform: 'translate(-3.5 14.2) scale(.82)' },
    { body: 'M50 79H80Q86 79 86 84V88H14V84Q14 79 20 79H50Z', lines: 'M21 79H79' },
  ],
  chancellor: [
    { ...horse, transform: 'translate(10.5 -1) scale(.8)' },
    {
      body: 'M50 56H56V62H65V56H76V68L70 73V79H30V73L24 68V56H35V62H44V56H50Z',
      lines: 'M35 62H44V56H56V62H65M28 69H72',
    },
    plinth,
  ],
  unicorn: [{ body: 'M27 35L11 9L36 27Z' }, { ...horse, transform: 'translate(5 6.3) scale(.92)' }, plinth],
  elephant,
  alfil: [
    { body: 'M39 28L37 8H44V13H49V8H56V13H61V8H68L66 28Z' },
    ...elephant,
    { lines: 'M42 22.5Q50 21 57 24.5L63 22.3' },
  ],
  ferz: [
    {
      body:
        'M50 28L59 50L74 37L68 64Q65 71 67 79H33Q35 71 32 64L26 37L41 50L50 28ZM45 24a5 5 0 1 0 10 0' +
        'a5 5 0 1 0 -10 0M19.5 33a5 5 0 1 0 10 0a5 5 0 1 0 -10 0M70.5 33a5 5 0 1 0 10 0a5 5 0 1 0 -10 0',
      lines: 'M35 64Q50 59 65 64M36 71.5Q50 67.5 64 71.5',
    },
    plinth,
  ],
  cannon: [
    { body: 'M50 56L72 79H52Z' },
    {
      body:
        'M14 27L21 15L26 18L25.5 20L72 39C80 42.5 82 50 79 56C76 62 68 64 61 59L20 32.5L19 30Z' +
        'M79.5 56.5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0',
      lines: 'M27.5 23.5L22.5 31.5',
    },
    {
      body: 'M29 61a18 18 0 1 0 36 0a18 18 0 1 0 -36 0',
      lines: 'M34.5 61a12.5 12.5 0 1 0 25 0a12.5 12.5 0 1 0 -25 0M47 48.5V73.5M36.2 54.8L57.8 67.2M36.2 67.2L57.8 54.8',
    },
    plinth,
  ],
  grasshopper: queen.map((layer) => ({ ...layer, transform: 'rotate(180 50 49)' })),
});

/** For a piece with no art of its own. Its letter is written on it. */
export const token: Drawing = [
  { body: 'M38 66H62L68 79H32Z' },
  { body: 'M23 43a27 27 0 1 0 54 0a27 27 0 1 0 -54 0' },
  plinth,
];
