import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { shareableAddress } from '../../state/address';
import { closeDialog } from '../../state/dialog';
import { copy } from '../../state/files';
import { playing } from '../../state/history';
import { Button } from '../controls/button';
import { useAnswer } from '../controls/jobs';
import { Dialog } from './dialog';

/** Many messengers and mail programs cut a longer address. */
const LONGEST_SAFE_ADDRESS = 2000;

export function ShareDialog(): VNode {
  const id = useId();
  const { value: address = '' } = useAnswer(shareableAddress, []);
  if (address === null) {
    return <Dialog title="Share"><p>This board is too large for a link. Save it, and send the file.</p></Dialog>;
  }
  const copyLink = (): void => {
    closeDialog();
    void copy(address, 'Copied the link.');
  };
  return (
    <Dialog title="Share"
      footer={<Button kind="primary" icon={Copy} unavailable={!address} onClick={copyLink}>Copy the link</Button>}>
      <div class="field">
        <label for={id}>A link to this {playing.value ? 'level' : 'board'}</label>
        <input id={id} type="text" class="code" readOnly value={address}
          onFocus={(event) => event.currentTarget.select()} />
      </div>
      <p class="muted">
        The link holds the whole problem, and nothing is stored anywhere else.
        {location.protocol === 'file:' &&
          ' This page was opened from disk, so the part after “#” must go after the other person’s own copy.'}
        {address.length > LONGEST_SAFE_ADDRESS && ' It is long, and some programs will cut it. A saved file is safer.'}
      </p>
    </Dialog>
  );
}
