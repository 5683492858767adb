// The sentences that change as the reader acts.

import type { Game } from '../game/game';
import type { Cell } from '../scene/data';
import type { Session } from '../session';
import { readable } from './numerals';

const MOST_LISTED = 12;

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

function presses(count: number): string {
  return counted(count, 'press', 'presses');
}

export function describeWin({ history, par }: Game): string {
  const solved = `Solved in ${presses(history.length)}`;
  if (!par) return `${solved}!`;
  if (history.length > par.length) return `${solved}! It can be done in ${par.length}.`;
  return par.shortest ? `${solved}, the fewest possible!` : `${solved}!`;
}

export function isWon({ game }: Session): boolean {
  return game !== null && game.won && game.history.length > 0;
}

function describeGoal(goal: string, { par, won, history }: Game): string {
  if (won && history.length === 0) return `${goal} That is so already.`;
  if (!par) return goal;
  return `${goal} ${par.shortest ? 'The shortest way takes' : 'It can be done in'} ${presses(par.length)}.`;
}

/** The banner's text, and the class that colours it. */
export function describeBanner(session: Session): { tone: string; text: string } {
  const { scene, game, chosenRoute, layout, position } = session;
  if (game) return { tone: isWon(session) ? 'won' : 'playing', text: `Goal: ${describeGoal(scene.goal, game)}` };
  if (chosenRoute) {
    const { moment, cell } = chosenRoute.stop(chosenRoute.length - 1);
    return { tone: 'playing', text: `Your chosen route reaches ${layout.nameOf(cell)} at second ${readable(moment)}.` };
  }
  const { tone, text } = scene.headline;
  return { tone, text: position.lights?.withCurrentTotal(text) ?? text };
}

function describePlay(session: Session, game: Game): string {
  const { advice, hint, history, lights, wrong } = game;
  if (isWon(session)) return describeWin(game);
  if (advice === 'hopeless') return 'No press helps: this board is impossible.';
  const left = counted(wrong, 'light', 'lights');
  if (!advice || !hint) return `Your turn: ${left} to change after ${presses(history.length)}`;
  const times = lights.stateCount > 2 && advice.times > 1 ? `, ${advice.times} times` : '';
  const doubt = game.searching ? '. Looking for a shorter one…' : ', and may not be the shortest.';
  const way = advice.shortest
    ? `The shortest way from here takes ${presses(advice.length)}.`
    : `This way takes ${presses(advice.length)}${doubt}`;
  return `Hint: press ${session.layout.nameOf(hint)}${times}. ${way}`;
}

export function describeMoment(session: Session): string {
  const { scene, film, game, focus, layout, chosenRoute } = session;
  if (game) return describePlay(session, game);
  const { before, after, atStart } = scene.caption;
  if (film.frame === 0 && atStart) return atStart;
  const verb = chosenRoute ? 'your route is on' : scene.caption.focus;
  return `${before}${readable(film.moment)}${after}${focus ? `: ${verb} ${layout.nameOf(focus)}` : ''}`;
}

/** The proof of an impossible board, which a game keeps in sight and up to date. */
export function describeProof({ scene, game }: Session): string {
  const proof = scene.lights?.proof;
  if (!game || !proof) return '';
  const stated = [scene.headline.text, ...scene.notes].find((text) => text.startsWith(proof.before));
  return stated ? game.lights.withCurrentTotal(stated) : '';
}

function describeWiring({ position: { lights }, layout }: Session, button: Cell): string {
  const stepped = lights?.reach.cellsFrom(button) ?? [];
  const names = stepped.slice(0, MOST_LISTED)
    .map((cell) => layout.nameOf(cell) + (cell.steps > 1 ? ` by ${cell.steps}` : ''));
  if (stepped.length > MOST_LISTED) names.push(`${stepped.length - MOST_LISTED} more`);
  return `changes ${names.join('; ') || 'nothing'}`;
}

export function describeCell(session: Session, cell: Cell): string {
  const { scene, layout, looks, position } = session;
  const index = layout.indexOf(cell);
  const held = position.marks[index];
  if (held & looks.marks('blank')) return 'Nothing is here.';
  const isButton = (held & looks.marks('button')) !== 0;
  // A button's name says what it is, and a badge's number says more than its entry.
  const unsaid = scene.layers.reduce((marks, { mark }) => marks | mark, looks.marks('button'));
  const meanings = scene.legend
    .filter(({ marks }) => (marks === 0 ? !(held & scene.style.stateMarks) : held & marks & ~unsaid))
    .map(({ meaning }) => meaning);
  scene.layers.forEach(({ name, mark, symbols }, layer) => {
    const hasNumber = looks.numberLook(mark, held) !== null;
    const digits = position.digitsAt(layer, index);
    const said = `${name} ${symbols[Number(digits)] ?? digits}`;
    if (hasNumber && !meanings.includes(said)) meanings.push(said);
  });
  if (isButton || layout.banks.length === 1) meanings.push(describeWiring(session, cell));
  return `${layout.nameOf(cell)}: ${meanings.join(', ')}`;
}

export function describePointing(session: Session): string {
  const { cursor, game, scene, editor } = session;
  if (cursor) return describeCell(session, cursor);
  if (game) return `Click or tap a ${scene.banks.at(-1)?.name ?? 'cell'} to press it.`;
  if (editor) return editor.prompt;
  if (scene.trails) return `Click or tap a cell for a route to it. Its small number is its ${scene.layers[1].name}.`;
  return scene.leaps ? 'Click or tap a reachable cell for a route to it.' : 'Point at a cell or tap it to read it.';
}

/** The last few stops up to the present moment. */
export function describeRoute({ route, film, layout }: Session): string {
  const { cells = [], hasStart } = route?.cellsUpTo(film.moment, MOST_LISTED) ?? {};
  if (cells.length === 0) return '';
  return `Route: ${hasStart ? '' : '… → '}${cells.map((cell) => layout.nameOf(cell)).join(' → ')}`;
}
