/** In CSS pixels: a pointer that moves no further is tapping, not dragging. A finger rolls as it lifts. */
const MOUSE_SLACK = 8;
const FINGER_SLACK = 14;

type PointerEventName = `pointer${'down' | 'move' | 'up' | 'cancel' | 'leave'}`;

export interface PointerListener {
  /** With null when the mouse leaves. */
  hovered(event: PointerEvent | null): void;
  /** Hears of a pointer as it goes down, and gives what to do if that turns out to be a tap. */
  aimed(event: PointerEvent): () => void;
}

/** Tells taps from the drags and pinches that the camera takes. The taps of several fingers may overlap. */
export function watchPointer(canvas: HTMLCanvasElement, listener: PointerListener, signal: AbortSignal): void {
  /** By the pointer's id, for as long as it may be a tap. */
  const taps = new Map<number, { down: PointerEvent; finish: () => void }>();
  let isDragging = false;
  const on = (type: PointerEventName, handle: (event: PointerEvent) => void): void =>
    canvas.addEventListener(type, handle, { signal });

  /** One pointer that strays makes a drag or a pinch of all that are down, and of those that join them. */
  const checkForDrag = ({ pointerId, pointerType, clientX, clientY }: PointerEvent): void => {
    const down = taps.get(pointerId)?.down;
    const slack = pointerType === 'touch' ? FINGER_SLACK : MOUSE_SLACK;
    if (!down || Math.hypot(clientX - down.clientX, clientY - down.clientY) <= slack) return;
    isDragging = true;
    taps.clear();
  };

  on('pointerdown', (event) => {
    if (event.isPrimary) {
      isDragging = false;
      taps.clear();
    }
    if (event.button === 0 && !isDragging) taps.set(event.pointerId, { down: event, finish: listener.aimed(event) });
  });
  on('pointermove', (event) => {
    checkForDrag(event);
    if (event.buttons === 0) listener.hovered(event);
  });
  on('pointerup', (event) => {
    checkForDrag(event);
    const tap = taps.get(event.pointerId);
    taps.delete(event.pointerId);
    tap?.finish();
  });
  on('pointercancel', (event) => taps.delete(event.pointerId));
  on('pointerleave', (event) => {
    if (event.pointerType === 'mouse') listener.hovered(null);
  });
}
