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
