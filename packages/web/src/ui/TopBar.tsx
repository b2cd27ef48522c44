import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { IconButton } from './controls.tsx';
import { useKeys } from './events.ts';
import { toggleTheme } from './theme.ts';

export type Shortcut = [action: string, ...keys: string[]];

export function TopBar({ shortcuts, children }: { shortcuts: Shortcut[]; children?: ComponentChildren }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const showShortcuts = (): void => dialog.current?.showModal();
  useKeys({ '?': showShortcuts });
  return (
    <header class="top-bar">
      <span class="brand">
        <svg width="22" height="22" viewBox="0 0 24 24" aria-hidden="true">
          <rect x="2" y="2" width="14" height="14" rx="4" fill="#6366f1" />
          <rect x="8" y="8" width="14" height="14" rx="4" fill="#e11d9c" opacity=".85" />
        </svg>
        difftool
      </span>
      <div class="row grow">{children}</div>
      <span class="wide-only">
        <IconButton icon="keyboard" label="Keyboard shortcuts (?)" onClick={showShortcuts} />
      </span>
      <IconButton icon="theme" label="Switch between light and dark" onClick={toggleTheme} />
      <dialog ref={dialog} class="shortcuts" aria-label="Keyboard shortcuts">
        <div class="row">
          <h2 class="grow">Keyboard shortcuts</h2>
          <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
        </div>
        <dl>
          {shortcuts.map(([action, ...keys]) => (
            <Fragment key={action}>
              <dt>{action}</dt>
              <dd class="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </Fragment>
          ))}
        </dl>
      </dialog>
    </header>
  );
}
