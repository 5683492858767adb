// The solver words its outcome for a reader of proofs. A player first needs to be told what to do.

import type { SceneData } from '../../../src/view/viewer/viewer';
import type { Check, Problem } from '../model/problem';
import { counted } from '../model/whole';

export interface Presentation {
  scene: SceneData;
  /** The solver's own headline, if advice has taken its place. */
  finding?: string;
}

/** The presses or moves of the scene's answer. */
export function stepsOf({ timeline: { spans } }: SceneData): number {
  const { first, length } = spans[spans.length - 1];
  return Number(first) + length - 1;
}

function withHeadline(scene: SceneData, text: string): SceneData {
  return { ...scene, headline: { ...scene.headline, text } };
}

/** A board that is solved already, or impossible, is no game. */
export function present(scene: SceneData, problem: Problem, check: Check | undefined): Presentation {
  const { tone, text: finding } = scene.headline;
  if (problem.puzzle !== 'flip' || check) return { scene };
  if (tone === 'impossible') {
    const advice = 'Impossible as it stands. Still copying your game? Keep tapping.';
    return { scene: { ...withHeadline(scene, advice), game: null }, finding };
  }
  if (tone !== 'solved') return { scene };
  const presses = stepsOf(scene);
  if (presses === 0) {
    const welcome = 'Nothing to press yet. Copy your board, and look for blue marks.';
    return { scene: { ...withHeadline(scene, welcome), game: null } };
  }
  const how = problem.states > 2 ? ': a number says how often' : ', in any order';
  const advice = `Make the ${counted(presses, 'press', 'presses')} in blue${presses > 1 ? how : ''}.`;
  return { scene: withHeadline(scene, advice), finding };
}
