import { type ReactElement, useState } from 'react';
import type { Variant } from 'tabiya';
import { type AnalysisEvent, createAnalysisKit } from 'tabiya/machines';
import type { PgnGame } from 'tabiya/pgn';
import type { AnalysisBinding } from 'tabiya/react';
import { Button } from '../../shell/button.js';
import { Confirmation } from '../../shell/confirmation.js';
import type { IconName } from '../../shell/icon.js';
import { count } from '../wording.js';
import { Glyphs } from './glyphs.js';

interface NotesProps extends Pick<AnalysisBinding<Variant>, 'rules' | 'analysis' | 'node' | 'send'> {
  /** The move on show, in the reader's language. */
  readonly san: string;
}

interface CommentFieldProps extends NotesProps {
  readonly field: 'comment' | 'commentBefore';
  readonly label: string;
}

/** A spell of typing is one edit: each keystroke replaces the one before it, so that one undo takes it all back. */
function CommentField({ analysis, node, send, field, label }: CommentFieldProps): ReactElement {
  const [typedInto, setTypedInto] = useState<typeof analysis | null>(null);
  const type = (text: string): void => {
    const undone = typedInto === analysis ? send({ type: 'analysis/undo' }) : null;
    const before = undone?._tag === 'Right' ? undone.right : analysis;
    const edited = send({ type: 'analysis/annotate', [field]: text });
    setTypedInto(edited._tag === 'Right' && edited.right !== before ? edited.right : null);
  };
  const text = node[field] ?? '';
  const change = text.includes('}') ? '} becomes ) in PGN' : text.includes('[%') && '[% becomes [ % in PGN';
  return (
    <label className="field">
      <span className="comment-label">
        <span>{label}</span> <span aria-live="polite">{change}</span>
      </span>
      <textarea
        aria-label={label}
        rows={field === 'comment' ? 4 : 1}
        value={text}
        disabled={field === 'commentBefore' && node.parent === null}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTypedInto(null)}
      />
    </label>
  );
}

function movesAfter({ nodes }: PgnGame, id: number): number {
  const found = [id];
  for (const each of found) found.push(...(nodes[each]?.children ?? []));
  return found.length - 1;
}

/** Edits the move on show, and the line that it is in. */
export function Notes(props: NotesProps): ReactElement {
  const { rules, analysis, node, send, san } = props;
  const isStart = node.parent === null;
  // The question is about one move, so it closes if another is shown.
  const [askedOf, setAskedOf] = useState<typeof node | null>(null);
  const following = askedOf === node ? movesAfter(analysis.game, analysis.node) : 0;

  const action = (label: string, icon: IconName, event: AnalysisEvent<Variant>, isAllowed?: boolean): ReactElement => (
    <Button
      label={label}
      icon={icon}
      look="quiet"
      disabled={!(isAllowed ?? createAnalysisKit(rules).analysisStep(analysis, event)._tag === 'Right')}
      onClick={() => send(event)}
    />
  );
  return (
    <>
      <CommentField {...props} field="comment" label={isStart ? 'Comment on the game' : `Comment on ${san}`} />
      <CommentField {...props} field="commentBefore" label={`Comment before ${isStart ? 'a move' : san}`} />
      <Glyphs nags={node.nags} isStart={isStart} onChange={(nags) => send({ type: 'analysis/annotate', nags })} />
      <div className="actions">
        {action('Promote', 'up', { type: 'analysis/promote' })}
        {action('Demote', 'down', { type: 'analysis/demote' })}
        {action('Main line', 'top', { type: 'analysis/promote', toMainLine: true })}
        <Button label="Delete" icon="bin" look="quiet" disabled={isStart} onClick={() => setAskedOf(node)} />
        {action('Undo', 'undo', { type: 'analysis/undo' }, analysis.past.length > 0)}
        {action('Redo', 'redo', { type: 'analysis/redo' }, analysis.future.length > 0)}
      </div>
      {askedOf === node && (
        <Confirmation
          question={`Delete ${san}${following > 0 ? ` and the ${count(following, 'move')} after it` : ''}?`}
          detail="Undo brings it back, until you leave this view."
          answers={{ 'Yes, delete': () => send({ type: 'analysis/delete' }) }}
          onClose={() => setAskedOf(null)}
        />
      )}
    </>
  );
}
