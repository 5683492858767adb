import { ChevronDown, LayoutGrid, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gameOf } from '../../model/games';
import { type Even, RULES, describeSize } from '../../model/problem';
import { spelled } from '../../model/whole';
import { edit, problem } from '../../state/history';
import { dialog } from '../../state/dialog';
import { Checkbox } from '../controls/choices';
import { FlipSettings } from './flip';
import { KnightSettings } from './knight';
import { SizeFields } from './size';

function EvenSettings({ even }: { even: Even }): VNode {
  return (
    <>
      <SizeFields problem={even} />
      <Checkbox checked={even.fewest} onChange={(fewest) => edit({ ...even, fewest })}>Find the fewest moves</Checkbox>
    </>
  );
}

/** A column beside the board on a wide screen, and folded away above it on a narrow one. */
export function Settings(): VNode {
  const present = problem.value;
  const [unfolded, setUnfolded] = useState(false);
  return (
    <section id="settings" class={unfolded ? 'unfolded' : undefined} aria-label="Size and rules">
      <div class="settings-bar">
        {present.puzzle === 'flip' && (
          <button type="button" id="game" aria-haspopup="dialog" onClick={() => (dialog.value = { name: 'games' })}>
            <LayoutGrid aria-hidden="true" size={19} />
            <span><small>Game</small> {gameOf(present)?.title ?? 'Your own rules'}</span>
            <ChevronDown aria-hidden="true" size={17} />
          </button>
        )}
        <button type="button" id="unfold" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)}>
          <SlidersHorizontal aria-hidden="true" size={19} />
          <span>
            <small>Size and rules</small> {describeSize(present)}
            {present.puzzle === 'knight' && `, T = ${spelled(present.time)}`}
          </span>
        </button>
      </div>
      <div class="settings-body">
        {present.puzzle !== 'flip' && <p class="rules">{RULES[present.puzzle]}</p>}
        {present.puzzle === 'flip' && <FlipSettings flip={present} />}
        {present.puzzle === 'knight' && <KnightSettings knight={present} />}
        {present.puzzle === 'even' && <EvenSettings even={present} />}
      </div>
    </section>
  );
}
