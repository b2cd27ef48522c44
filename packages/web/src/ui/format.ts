import type { Size } from '@difftool/core';

const whole = new Intl.NumberFormat('en-US');

export const count = (value: number, noun: string): string => `${whole.format(value)} ${noun}${value === 1 ? '' : 's'}`;

export const dimensions = ({ width, height }: Size): string => `${width} × ${height}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
