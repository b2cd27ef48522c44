export { type Band, type Box, layOutRows, type RowSpan, type Side, type Size } from './geometry.ts';
export { Mark, PALETTE } from './palette.ts';
