import { type ReactElement, useState } from 'react';
import type { Variant } from 'tabiya';
import type { AnalysisEvent } from 'tabiya/machines';
import { nagSymbol } from 'tabiya/pgn';
import type { AnalysisBinding } from 'tabiya/react';
import { Button } from '../shell/buttons.js';
import type { IconName } from '../shell/icon.js';

const VERDICTS = [
  [3, 'Brilliant move'],
  [1, 'Good move'],
  [5, 'Interesting move'],
  [6, 'Dubious move'],
  [2, 'Mistake'],
  [4, 'Blunder'],
] as const;

type NotesProps = Pick<AnalysisBinding<Variant>, 'analysis' | 'node' | 'send'>;

/** A spell of typing is one edit: each keystroke replaces the one before it, so that one undo takes it all back. */
function CommentField({ analysis, node, send }: NotesProps): ReactElement {
  const [typedInto, setTypedInto] = useState<typeof analysis | null>(null);
  const type = (comment: string): void => {
    const undone = typedInto === analysis ? send({ type: 'analysis/undo' }) : null;
    const before = undone?._tag === 'Right' ? undone.right : analysis;
    const edited = send({ type: 'analysis/annotate', comment });
    setTypedInto(edited._tag === 'Right' && edited.right !== before ? edited.right : null);
  };
  return (
    <label className="field">
      <span>{node.parent === null ? 'Comment before the first move' : `Comment on ${node.san}`}</span>
      <textarea
        rows={3}
        value={node.comment ?? ''}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTypedInto(null)}
      />
    </label>
  );
}

/** Edits the move on show, and the line that it is in. */
export function Notes({ analysis, node, send }: NotesProps): ReactElement {
  const isStart = node.parent === null;
  const judge = (nag: number): void => {
    const others = node.nags.filter((kept) => !VERDICTS.some(([verdict]) => verdict === kept));
    send({ type: 'analysis/annotate', nags: node.nags.includes(nag) ? others : [nag, ...others] });
  };
  const action = (label: string, icon: IconName, isAllowed: boolean, event: AnalysisEvent<Variant>): ReactElement => (
    <Button label={label} icon={icon} look="quiet" disabled={!isAllowed} onClick={() => send(event)} />
  );
  return (
    <div className="panel-body">
      <CommentField analysis={analysis} node={node} send={send} />
      <div className="verdicts">
        {VERDICTS.map(([nag, name]) => (
          <button
            key={nag}
            type="button"
            className="button"
            title={name}
            aria-label={`${nagSymbol(nag)} ${name}`}
            aria-pressed={node.nags.includes(nag)}
            disabled={isStart}
            onClick={() => judge(nag)}
          >
            {nagSymbol(nag)}
          </button>
        ))}
      </div>
      <div className="actions is-six">
        {action('Promote', 'up', !isStart, { type: 'analysis/promote' })}
        {action('Demote', 'down', !isStart, { type: 'analysis/demote' })}
        {action('Main line', 'top', !isStart, { type: 'analysis/promote', toMainLine: true })}
        {action('Delete', 'bin', !isStart, { type: 'analysis/delete' })}
        {action('Undo', 'undo', analysis.past.length > 0, { type: 'analysis/undo' })}
        {action('Redo', 'redo', analysis.future.length > 0, { type: 'analysis/redo' })}
      </div>
    </div>
  );
}
