// The viewer, with the app's tools and answer in its slots.

import { batch, effect } from '@preact/signals';
import { type VNode, createPortal } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Editor, type FindRoute, type FindShortest, type Place, Viewer } from '../../../src/view/viewer/viewer';
import { HOLE, cellsOf, refilled, valueAt } from '../model/grid';
import { type Flip, type Problem, hasButtonList } from '../model/problem';
import { spelled } from '../model/whole';
import { findPresses, findStops } from '../solver/questions';
import { check, edit, go, playing, problem } from '../state/history';
import { type Shown, shown, status } from '../state/solving';
import { chosenButton, tool, toolValue } from '../state/tools';
import { Answer, Trouble } from './answer';
import { commitTyping } from './controls/whole_field';
import { Toolbar } from './toolbar';

/** Past this second a whole route is too long to wait for at each tap. */
const LONGEST_TAPPED_ROUTE = 1_000_000n;

let mounted: Viewer | null = null;
/** A level that is still to be shown. The viewer may have kept an old game of the same board. */
let newLevel: Problem | null = null;

export function focusBoard(): void {
  mounted?.focus();
}

export function startLevel(level: Flip): void {
  batch(() => {
    go({ problem: level, playing: true });
    newLevel = problem.value;
  });
  requestAnimationFrame(focusBoard);
}

export function undoPress(): void {
  mounted?.undoPress();
}

/** The scene may be a moment behind the problem, so a tap on it counts only where the problem has such a cell. */
function tapped(place: Place): void {
  const badField = commitTyping();
  if (badField) return badField.scrollIntoView({ block: 'nearest' });
  const present = problem.value;
  if (present.puzzle !== shown.value?.problem.puzzle || hasButtonList(present) !== 'bank' in place) return;
  if ('bank' in place && place.bank === 'button') {
    chosenButton.value = place.index;
    return;
  }
  const cell = 'bank' in place ? { row: 0, column: place.index } : place;
  const hasCell = cell.row in present.board && cell.column in cellsOf(present.board[cell.row]);
  const edited = hasCell && tool.value.apply?.(cell, String(toolValue.value));
  if (!edited) return;
  const light = edited.puzzle === 'flip' ? valueAt(edited.board, cell) : HOLE;
  if (light !== HOLE) mounted?.setLight(place, Number(light));
  edit(edited);
}

const EDITOR: Editor = { prompt: '', tapped };

const findShortest: FindShortest = async (lights, signal) => {
  const flip = shown.value?.problem;
  if (flip?.puzzle !== 'flip') return null;
  return findPresses({ ...flip, board: refilled(flip.board, lights) }, { signal });
};

const findRoute: FindRoute = async (path, second, signal) => {
  const knight = shown.value?.problem;
  if (knight?.puzzle !== 'knight' || second > LONGEST_TAPPED_ROUTE) return null;
  return findStops({ ...knight, time: String(second), path }, { signal });
};

function onPlaying(wanted: boolean): void {
  go({ problem: problem.value, playing: wanted });
}

function mount(container: HTMLElement, first: Shown): { viewer: Viewer; unmount: () => void } {
  const storage = (): Storage => sessionStorage;
  const options = { heading: false, embedded: true, storage, findShortest, findRoute, onPlaying };
  const viewer = (mounted = new Viewer(container, first.scene, options));
  let drawn = first;
  const stop = effect(() => {
    const wanted = shown.value ?? drawn;
    if (wanted !== drawn) viewer.show((drawn = wanted).scene);
    const plays = playing.value && wanted.problem === problem.value;
    if (viewer.playing !== plays) viewer.setPlaying(plays);
    if (wanted.problem === newLevel && viewer.playing) {
      newLevel = null;
      viewer.restartGame();
    }
    viewer.setEditor(tool.value.apply && !check.value && !playing.value ? EDITOR : null);
  });
  const unmount = (): void => {
    stop();
    viewer.dispose();
    mounted = null;
  };
  return { viewer, unmount };
}

function Slots(): VNode {
  return (
    <>
      <div slot="tools"><Toolbar /></div>
      <div slot="answer"><Answer /></div>
      <span slot="route-rest">A tap finds every stop of a route up to second {spelled(LONGEST_TAPPED_ROUTE)}.</span>
    </>
  );
}

export function Board(): VNode {
  const container = useRef<HTMLDivElement>(null);
  const [host, setHost] = useState<HTMLElement | null>(null);
  const hasScene = shown.value !== null;
  useLayoutEffect(() => {
    if (!container.current || !shown.value) return setHost(null);
    const { viewer, unmount } = mount(container.current, shown.value);
    setHost(viewer.element);
    return unmount;
  }, [hasScene]);
  const { kind } = status.value;
  const isBehind = kind === 'starting' || (hasScene && (!host || shown.value?.problem !== problem.value));
  return (
    <section id="work" aria-label="The board and its answer" data-status={kind} aria-busy={isBehind}>
      <div id="viewer" ref={container} hidden={!hasScene} />
      {host && createPortal(<Slots />, host)}
      {!hasScene && <div id="no-board"><Trouble offersFreshStart /></div>}
    </section>
  );
}
