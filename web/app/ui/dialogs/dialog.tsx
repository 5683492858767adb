import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog } from '../../state/dialog';
import { Button } from '../controls/button';

interface Props {
  title: string;
  wide?: boolean;
  onSubmit?: () => void;
  /** Takes the files that are dropped on the dialog. */
  onFiles?: (files: File[]) => void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, wide, onSubmit, onFiles, footer, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // On a phone the keyboard would cover the dialog before it has been read.
    if (matchMedia('(pointer: fine)').matches) shown?.querySelector<HTMLElement>('.cm-content')?.focus();
    // Closing it, rather than only removing it, gives the focus back to the button that opened it.
    return () => shown?.close();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  const drop = (event: DragEvent): void => {
    const files = [...event.dataTransfer?.files ?? []];
    if (files.length > 0) onFiles?.(files);
  };
  // One with no fields can lose nothing by closing at a tap outside it.
  const tapOutside = ({ target }: Event): void => void (target === element.current && !onSubmit && closeDialog());
  return (
    <dialog ref={element} class={wide ? 'wide' : undefined} aria-labelledby={id} onCancel={closeDialog} onDrop={drop}
      onClick={tapOutside}>
      <form onSubmit={submit}>
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button kind="quiet" icon={X} label="Close" onClick={closeDialog} />
        </div>
        <div class="dialog-body">{children}</div>
        {footer && <div class="dialog-foot">{footer}</div>}
      </form>
    </dialog>
  );
}
