// How Node connects: through the proxy that the browser would use, and with the browser's trust in localhost.
import { lookup } from 'node:dns';
import http from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { HttpProxyAgent } from 'http-proxy-agent';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { isLocalhost, proxyFor } from './proxy.ts';

/** Browsers know that `app.localhost` is this machine. Many systems do not. */
const lookUpLocalhost: LookupFunction = (_name, options, done) => lookup('localhost', options, done);

/** Connections to the origin of `url`, which are kept alive. Idle ones do not keep the process from ending. */
export function newAgent(url: URL, whenDirect: http.AgentOptions = {}): http.Agent {
  const isSecure = url.protocol === 'https:';
  const proxy = proxyFor(url);
  if (proxy) return new (isSecure ? HttpsProxyAgent : HttpProxyAgent)(proxy, { keepAlive: true });
  const local = isLocalhost(url) && { rejectUnauthorized: false, lookup: lookUpLocalhost };
  return new (isSecure ? https : http).Agent({ keepAlive: true, ...local, ...whenDirect });
}

/** A router may forget an idle connection without a word, and the next request on it would hang. */
const IDLE_MS = 5000;
const agents = new Map<string, http.Agent>();

export function sharedAgent(url: URL): http.Agent {
  const route = `${url.origin} ${proxyFor(url)?.href}`;
  const agent = agents.get(route) ?? newAgent(url, { timeout: IDLE_MS });
  agents.set(route, agent);
  return agent;
}
