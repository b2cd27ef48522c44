// Splits a text into the values that vary as one: a date with its time, an amount, a count, an id, a word.

export interface Token {
  kind: 'moment' | 'value' | 'word' | 'sign';
  text: string;
  start: number;
  end: number;
}

const LANGUAGES = 'en de fr es it pt nl sv da nb fi pl cs tr ru uk'.split(' ');

function namesOf(part: 'month' | 'weekday'): string {
  const dates = Array.from({ length: 12 }, (_, index) => new Date(2001, part === 'month' ? index : 0, 1 + index));
  const names = LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((length) => {
      // With a day, a month has the form that it has in a date.
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', [part]: length });
      return dates.map(
        (date) =>
          format
            .formatToParts(date)
            .find(({ type }) => type === part)
            ?.value.replace(/\.$/, '') ?? '',
      );
    }),
  );
  const words = [...new Set(names)].filter((name) => /^\p{L}[\p{L}-]+$/u.test(name));
  return `(?:${words.toSorted((a, b) => b.length - a.length).join('|')})(?!\\p{L})\\.?`;
}

function buildPattern(): RegExp {
  const [month, weekday] = [namesOf('month'), namesOf('weekday')];
  const day = String.raw`\d{1,2}(?:st|nd|rd|th|\.)?`;
  const zone = String.raw`(?: ?(?:[ap]\.?m\.?|Z|GMT|UTC|Uhr|[ECMP][SD]T|CES?T|[BIJ]ST)(?!\p{L}))*(?:[+-]\d\d:?\d\d)?(?: \([\p{L} ]+ Time\))?`;
  const part = [
    String.raw`\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?!\d)`,
    String.raw`\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?${zone}(?: \d{4}(?!\d))?`,
    String.raw`\d+ ?[年月日時时分秒년월일](?: ?\d+ ?[年月日時时分秒년월일])*`,
    String.raw`(?:${weekday},? )?(?:${day} (?:de |of )?${month}|${month} ${day}(?![\d:]))(?:,? (?:de )?\d{4}(?!\d))?`,
    String.raw`${weekday},?(?= \d)`,
    String.raw`(?:\d+(?:[.,]\d+)? ?(?:ms|[smhd]|(?:sec|second|min|minute|hr|hour|day|week|month|year)s?)|an? (?:few )?(?:second|minute|hour|day)s?)(?: ago)?(?![\p{L}\p{N}])`,
    String.raw`just now`,
  ].join('|');
  const kinds = {
    moment: `(?:${part})(?:(?:T|,? (?:(?:at|um|à) )?)(?:${part}))*`,
    value: [
      String.raw`\p{Sc} ?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)* ?\p{Sc}`,
      // A count takes its noun along, whose ending follows it.
      String.raw`\d+(?:[.,]\d+)*(?: \p{L}+)?(?![\p{L}\p{N}_-])`,
      String.raw`(?=[\w-]{0,64}\d)\w+(?:-\w+)*`,
    ].join('|'),
    word: String.raw`\p{L}+`,
    sign: String.raw`\S`,
  };
  return new RegExp(
    Object.entries(kinds)
      .map(([kind, source]) => `(?<${kind}>${source})`)
      .join('|'),
    'giu',
  );
}

/** Built on first use: most runs meet no noise. */
let pattern: RegExp | undefined;

export const tokensOf = (text: string): Token[] =>
  [...text.matchAll((pattern ??= buildPattern()))].map(({ 0: found, index, groups = {} }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) as Token['kind'],
    text: found,
    start: index,
    end: index + found.length,
  }));
