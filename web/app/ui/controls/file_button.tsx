import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';

interface Props {
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  children: string;
}

export function FileButton({ multiple, onFiles, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...currentTarget.files ?? []];
    // Or choosing the same file again, after mending it, would change nothing.
    currentTarget.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={take} />
    </>
  );
}
