import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from './Icon.tsx';

export type Tone = 'pass' | 'warning' | 'fail' | 'info';

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
}

export const IconButton = ({ icon, label, onClick, pressed, disabled }: IconButtonProps): VNode => (
  <button class="button" aria-label={label} title={label} aria-pressed={pressed} disabled={disabled} onClick={onClick}>
    <Icon name={icon} />
  </button>
);

export const Badge = ({ tone, children }: { tone: Tone; children: ComponentChildren }): VNode => (
  <span class={`badge ${tone}`}>
    <Icon name={tone} size={13} />
    {children}
  </span>
);

export const Notice = (props: { tone: Tone; title?: string; children: ComponentChildren }): VNode => (
  <div class={`notice ${props.tone}`} role={props.tone === 'fail' ? 'alert' : 'note'}>
    <Icon name={props.tone} />
    <div class="grow">
      {props.title && <strong>{props.title}</strong>}
      {props.children}
    </div>
  </div>
);

export const Empty = ({ icon, children }: { icon: IconName; children: ComponentChildren }): VNode => (
  <div class="empty">
    <Icon name={icon} size={28} />
    {children}
  </div>
);

export function CopyButton({ text, label, icon = 'copy' }: { text: string; label: string; icon?: IconName }): VNode {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // A page on plain HTTP has no clipboard.
      prompt(label, text);
    }
  }
  return (
    <IconButton icon={isCopied ? 'check' : icon} label={isCopied ? 'Copied' : label} onClick={() => void copy()} />
  );
}
