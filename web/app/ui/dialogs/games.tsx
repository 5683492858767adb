import type { VNode } from 'preact';
import { type Game, gameOf, games } from '../../model/games';
import { type Flip, describeSize, hasButtonList, hasHexagons } from '../../model/problem';
import { closeDialog } from '../../state/dialog';
import { openProblem } from '../../state/files';
import { latestOf } from '../../state/history';
import { chosenTools } from '../../state/tools';
import { Dialog } from './dialog';

/** The dark board after one press. */
function Thumbnail({ game: { problem, sample, places, columns } }: { game: Game }): VNode {
  const centres = places ?? sample.map((_, light) => [light % columns, Math.floor(light / columns)]);
  const [xs, ys] = [0, 1].map((axis) => centres.map((centre) => centre[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return (
    <svg viewBox={`${left} ${top} ${Math.max(...xs) - left + 1} ${Math.max(...ys) - top + 1}`} aria-hidden="true">
      {centres.map(([x, y], light) => (
        <rect key={light} class={sample[light] > 0 ? 'lit' : undefined} x={x + 0.08} y={y + 0.08} width={0.84}
          height={0.84} rx={hasButtonList(problem) || hasHexagons(problem) ? 0.42 : 0.18} />
      ))}
    </svg>
  );
}

export function GamesDialog(): VNode {
  const present = gameOf(latestOf('flip') as Flip);
  const choose = (game: Game): void => {
    closeDialog();
    chosenTools.value = { ...chosenTools.value, flip: '' };
    if (game !== present) openProblem(game);
  };
  return (
    <Dialog title="Choose a game" wide>
      <ul class="gallery">
        {games.value.map((game) => (
          <li key={game.title}>
            <button type="button" aria-current={game === present} onClick={() => choose(game)}>
              <Thumbnail game={game} />
              <span><strong>{game.title}</strong> <small>{describeSize(game.problem)}. {game.about}</small></span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
