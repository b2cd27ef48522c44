import { codeOf, messageOf } from '../errors.ts';

const UNTRUSTED = 'the certificate is not trusted (name its issuer in NODE_EXTRA_CA_CERTS)';

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
  UND_ERR_SOCKET: 'the connection was cut',
  ENOTFOUND: 'the host name was not found',
  EAI_AGAIN: 'the host name could not be looked up',
  ETIMEDOUT: 'the connection timed out',
  DEPTH_ZERO_SELF_SIGNED_CERT: UNTRUSTED,
  SELF_SIGNED_CERT_IN_CHAIN: UNTRUSTED,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNTRUSTED,
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNTRUSTED,
};

/** A failed request in plain words. `fetch` keeps the reason in `cause`. */
export function networkReasonOf(error: unknown): string {
  const cause = error instanceof TypeError && error.cause ? error.cause : error;
  return REASONS[codeOf(cause) ?? ''] ?? messageOf(cause);
}
