import { hasRoomForNumbers } from '../board/numbers';
import type { View } from '../board/view';
import type { Session } from '../session';
import { drawPattern } from './key';
import { type Parts, make } from './parts';
import {
  describeBanner, describeMoment, describePointing, describeProof, describeRoute, describeWin, isWon,
} from './words';

/** Writes what stays the same for a scene. */
export function writeScene(parts: Parts, { scene, layout, film, fault, showsSolution }: Session): void {
  parts.setText('title', scene.title);
  parts.setText('facts', scene.facts);
  parts.setText('goal', scene.goal);
  parts.get('pattern').replaceChildren(...(scene.lights?.pattern ? drawPattern(scene.lights.pattern) : []));
  parts.get('notes').replaceChildren(...scene.notes.map(() => make('li')));
  parts.get('stage').style.setProperty('--aspect', String(layout.places.height / layout.places.width));
  parts.setShown('mode', scene.game !== null && showsSolution);
  parts.setShown('follow-label', film.length > 1 && (film.focusAt(film.length - 1) !== null || scene.leaps !== null));
  parts.get('help').classList.toggle('with-game', scene.game !== null);
  parts.get('help').classList.toggle('with-fault', fault !== null);
  const place = parts.typed('place', HTMLInputElement);
  place.setCustomValidity('');
  place.placeholder = layout.banks.length > 0 ? `${layout.banks.at(-1)?.name} ${layout.origin}` : 'row, column';
}

/** Writes what changes as the reader acts. The goal may have a line of its own, apart from the banner. */
export function writeState(parts: Parts, session: Session, view: View, hasGoalLine: boolean): void {
  const { scene, film, game, position } = session;
  const { tone, text } = describeBanner(session);
  const outcome = text || (hasGoalLine ? '' : scene.goal);
  parts.setShown('goal', hasGoalLine && !game);
  parts.get('viewer').dataset.tone = tone;
  parts.setText('outcome', outcome);
  parts.get('banner').classList.toggle('silent', outcome === '');
  parts.setText('caption', describeMoment(session));
  parts.setText('proof', describeProof(session));
  parts.setText('readout', describePointing(session));
  parts.setText('route', describeRoute(session));
  parts.setText('win', game && isWon(session) ? describeWin(game) : '');
  parts.setText('mode', game ? 'Stop playing' : session.hasUnfinishedGame ? 'Go on playing' : 'Try it yourself');
  [...parts.get('notes').children].forEach((item, index) => {
    item.textContent = position.lights?.withCurrentTotal(scene.notes[index]) ?? scene.notes[index];
  });

  const numbers = scene.layers.find(({ mark }) => mark === 0);
  const zoomAdvice = hasRoomForNumbers(view) ? '' : ' Zoom in to see them.';
  const noun = numbers?.symbols.length ? 'symbol' : 'number';
  parts.setText('numbers', numbers ? `Each ${noun} is a cell's ${numbers.name}.${zoomAdvice}` : '');

  parts.setShown('transport', !game && film.length > 1);
  parts.setShown('moves', game !== null);
  parts.setShown('fault', !game && session.fault !== null);
  parts.setShown('unchoose', session.chosenRoute !== null);
  parts.typed('follow', HTMLInputElement).checked = session.following;
  for (const id of ['undo', 'restart']) parts.get(id).ariaDisabled = String(!game?.history.length);
  parts.get('hint').ariaDisabled = String(game?.won ?? true);
}
