/** Replaces each secret in a text, also where it is percent-encoded. */
export function redactor(secrets: readonly string[]): (text: string) => string {
  const spellings = secrets
    .flatMap((secret) => [secret, encodeURIComponent(secret), encodeURIComponent(encodeURIComponent(secret))])
    .toSorted((a, b) => b.length - a.length);
  return (text) => spellings.reduce((clean, secret) => clean.replaceAll(secret, '***'), text);
}
