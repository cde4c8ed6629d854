import { type CSSProperties, Fragment, memo, type ReactElement, type ReactNode, useMemo } from 'react';
import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { useScrollToCurrent } from '../../table/move-list.js';
import { glyphOf, isVerdict, moveNumber, pliesBefore, resultOf, resultTitle } from '../wording.js';
import type { Spelling } from './spelling.js';
import { blocksOf, isSameBlock, type TreeMove, type TreeRow } from './tree-rows.js';

const DEEPEST_INDENT = 6;

const glyph = (nag: number): string => (isVerdict(nag) ? '' : ' ') + glyphOf(nag);

const numberOf = ({ ply, node }: TreeMove, before: TreeMove | undefined): string =>
  ply % 2 === 0 || !before || before.node.comment || node.commentBefore ? moveNumber(ply) : '';

const Comment = ({ text }: { readonly text: string | null | undefined }): ReactElement | null =>
  text ? <span className="comment">{text} </span> : null;

interface BlockProps {
  readonly rows: readonly TreeRow[];
  readonly spelling: Spelling;
  /** The node on show, if it is in this block. */
  readonly shown: number | null;
  readonly onShow: (node: number) => unknown;
}

const Block = memo(
  ({ rows, spelling, shown, onShow }: BlockProps): ReactElement => (
    <div className="tree-block" style={{ '--rows': rows.length } as CSSProperties}>
      {rows.map(({ depth, opensVariation, moves }) => (
        <p
          key={moves[0].id}
          className={depth === 0 ? 'main-line' : 'variation'}
          data-opens={opensVariation}
          style={{ '--depth': Math.min(depth, DEEPEST_INDENT) } as CSSProperties}
        >
          {moves.map((move, index) => (
            <Fragment key={move.id}>
              <Comment text={move.node.commentBefore} />
              <button
                type="button"
                tabIndex={move.id === shown ? 0 : -1}
                aria-current={move.id === shown}
                data-number={numberOf(move, moves[index - 1])}
                data-verdict={move.node.nags.find(isVerdict)}
                onClick={() => onShow(move.id)}
              >
                {(spelling.get(move.node.san) ?? move.node.san) + move.node.nags.map(glyph).join('')}
              </button>
              <Comment text={move.node.comment} />
            </Fragment>
          ))}
        </p>
      ))}
    </div>
  ),
  (a, b) => a.shown === b.shown && a.spelling === b.spelling && a.onShow === b.onShow && isSameBlock(a.rows, b.rows),
);

interface MoveTreeProps {
  readonly analysis: Analysis<Variant>;
  readonly spelling: Spelling;
  /** What stands above the moves, and scrolls with them. */
  readonly children: ReactNode;
  /** Keep it stable, so that only the blocks that change are rendered. */
  readonly onShow: (node: number) => unknown;
}

export function MoveTree({ analysis: { game, node }, spelling, onShow, children }: MoveTreeProps): ReactElement {
  const { nodes, start } = game;
  const list = useScrollToCurrent<HTMLElement>(node);
  const blocks = useMemo(() => blocksOf(nodes, pliesBefore(start)), [nodes, start]);
  return (
    <section ref={list} className="move-tree" aria-label="Moves" tabIndex={node === 0 ? 0 : -1}>
      {children}
      <Comment text={nodes[0]?.comment} />
      {blocks.map((rows) => (
        <Block
          key={rows[0]?.moves[0].id}
          rows={rows}
          spelling={spelling}
          shown={rows.some(({ moves }) => moves.some(({ id }) => id === node)) ? node : null}
          onShow={onShow}
        />
      ))}
      {blocks.length === 0 ? (
        <p className="empty">Make a move, or open a PGN or a FEN.</p>
      ) : (
        <p className="tree-result">{resultTitle(resultOf(game))}</p>
      )}
    </section>
  );
}
