import type { IncomingHttpHeaders } from 'node:http';
import * as z from 'zod';
import type { HttpAnswer } from '../../util/http/get.ts';

// What Microlink does not promise is read as unknown when it has another shape.
const optional = <Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | undefined>> =>
  schema.optional().catch(undefined).optional();

const targetFields = {
  statusCode: optional(z.number().min(100).max(599)),
  redirects: optional(z.array(optional(z.object({ url: z.string() })))),
};

const bodySchema = z
  .object({
    ...targetFields,
    code: optional(z.string()),
    message: optional(z.string()),
    data: optional(
      z.looseObject({
        ...targetFields,
        url: optional(z.string()),
        screenshot: optional(z.object({ url: z.string() })),
      }),
    ),
  })
  .catch({});

type Body = z.infer<typeof bodySchema>;

export interface Picture {
  imageUrl: string;
  /** The page's own status. */
  status: number | null;
  wasRedirected: boolean | null;
  /** The addresses that the redirects name. */
  hops: string[];
  /** Where the page ended, or else what it declares as its canonical address. */
  reportedUrl: string | null;
}

export interface Refusal {
  /**
   * `busy`: too many at once. `quota` and `key`: nothing more can succeed. `timeout`, `fault` and `unreachable`: worth
   * another try. `rejected`: this request never will succeed.
   */
  kind: 'busy' | 'quota' | 'key' | 'timeout' | 'fault' | 'unreachable' | 'rejected';
  message: string;
}

const BROWSER = '--provider browser';
const FAULTS = new Set([413, 500, 502, 503, 504, 521, 522, 524]);
const REMEDIES: Record<string, string> = {
  EFORBIDDENURL: `It reaches public addresses only; ${BROWSER} reaches any.`,
  EPROXYNEEDED: `The site blocks it; try ${BROWSER}.`,
  EMAXREDIRECTS: 'Check the page for a redirect loop.',
  EINTEGRATION: `Try ${BROWSER}.`,
};

/** What an answer of the API means. */
export function readAnswer(response: HttpAnswer, text: string, hasKey: boolean): Picture | Refusal {
  const body = bodySchema.parse(jsonIn(text));
  const { data } = body;
  if (response.status !== 200) return refusalIn(response, body, hasKey);
  if (!data?.screenshot) return { kind: 'fault', message: 'Microlink answered without a screenshot.' };
  // The types of Microlink's client put these at the top, and its OpenAPI file inside `data`.
  const redirects = body.redirects ?? data.redirects;
  return {
    imageUrl: data.screenshot.url,
    status: body.statusCode ?? data.statusCode ?? null,
    wasRedirected: redirects ? redirects.length > 0 : null,
    hops: redirects?.flatMap((hop) => hop?.url ?? []) ?? [],
    reportedUrl: data.url ?? null,
  };
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // A gateway in front of the API answers in HTML.
    return null;
  }
}

function refusalIn({ status, body: { headers } }: HttpAnswer, body: Body, hasKey: boolean): Refusal {
  const { code = '' } = body;
  const said = quote(status, body);
  if (status === 429) {
    // With a key the code does not tell the two limits apart.
    const isSpent = code === 'ERATE' && !hasKey;
    return isSpent || (headers['x-rate-limit-remaining'] === '0' && (hasKey || code !== 'ECONCURRENCY'))
      ? { kind: 'quota', message: quotaMessage(headers) }
      : { kind: 'busy', message: `Microlink keeps refusing requests as too many (${said}). ${BROWSER} has no limit.` };
  }
  if (code === 'EPRO') {
    return { kind: 'key', message: `A key works only with pro.microlink.io (${said}). Check MICROLINK_ENDPOINT.` };
  }
  if (REMEDIES[code]) return { kind: 'rejected', message: `Microlink refused the page (${said}). ${REMEDIES[code]}` };
  if (status === 401 || (status === 403 && hasKey && (code === '' || code === 'EAUTH'))) {
    const problem = hasKey ? 'Microlink refused the API key' : 'Microlink asks for an API key';
    return { kind: 'key', message: `${problem} (${said}). Check MICROLINK_API_KEY, or use ${BROWSER}.` };
  }
  if (status === 408) return { kind: 'timeout', message: `Microlink ran out of time on the page (${said}).` };
  if (FAULTS.has(status)) return { kind: 'fault', message: `Microlink could not capture the page (${said}).` };
  return { kind: 'rejected', message: `Microlink refused the request (${said}). Check --mql and the endpoint.` };
}

/** Microlink's own words. Its `message` is often generic, with the reason in `data`. */
function quote(status: number, { code, message, data = {} }: Body): string {
  const details = Object.values(data).filter((value) => typeof value === 'string');
  const words = (details.join(' ') || message)?.replace(/\s+/g, ' ').replace(/\?[^\s`'"]+/g, '');
  return [code ?? `HTTP ${status}`, words?.slice(0, 300).replace(/\.$/, '')].filter(Boolean).join(': ');
}

function quotaMessage(headers: IncomingHttpHeaders): string {
  const limit = Number(headers['x-rate-limit-limit']);
  const reset = new Date(Number(headers['x-rate-limit-reset']) * 1000);
  const size = limit > 0 ? ` of ${limit} requests` : '';
  const until = reset.getTime() > 0 ? ` It resets at ${reset.toISOString().slice(0, 16).replace('T', ' ')} UTC.` : '';
  return `The Microlink quota${size} is used up.${until} ${BROWSER} needs none.`;
}
