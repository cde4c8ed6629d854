import { unwrap } from 'tabiya';
import { newAnalysis } from 'tabiya/machines';
import { standard } from 'tabiya/variants';

/** A tree's nodes in reading order, with no ids: equal for two games exactly when their trees are. */
export const outline = ({ nodes }) => {
  const listed = [];
  for (const pending = [0]; pending.length > 0; ) {
    const { parent: _, children, ...node } = nodes[pending.pop()];
    listed.push({ ...node, branches: children.length });
    pending.push(...children.toReversed());
  }
  return listed;
};

/** A game with this many moves in all, which branches in two at every move. */
export const repertoire = (moves) => {
  const nodes = [{ children: [] }];
  const positions = [standard.initialPosition];
  for (let parent = 0; nodes.length <= moves; parent++) {
    const legal = standard.legalMoves(positions[parent]);
    const chosen = new Set([legal[parent % legal.length], legal[(parent + 7) % legal.length]].filter(Boolean));
    for (const move of [...chosen].slice(0, moves + 1 - nodes.length)) {
      nodes[parent].children.push(nodes.length);
      nodes.push({ san: unwrap(standard.toSan(positions[parent], move)), children: [] });
      positions.push(unwrap(standard.play(positions[parent], move)));
    }
  }
  return unwrap(newAnalysis({ game: { tags: {}, start: standard.initialPosition, nodes } })).game;
};
