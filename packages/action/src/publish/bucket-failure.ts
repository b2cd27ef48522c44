// A failed request to the store in plain words. The SDK's own are about its parser when the answer is not S3's XML.
import { messageOf, networkReasonOf } from '@difftool/core/internal';

interface StoreError {
  /** Only an error that the store itself wrote has one. */
  Code?: string;
  $metadata?: { httpStatusCode?: number };
}

const CHECK_ADDRESS = 'Check the endpoint, the region and the bucket in s3-config.';

/** `rights` are what the key needs, such as `put objects`. */
export function explainBucketFailure(error: unknown, rights: string): { reason: string; remedy: string } {
  const checkKey = `Check that the key in s3-config is right, and may ${rights}.`;
  const { Code, $metadata } = error as StoreError;
  const status = $metadata?.httpStatusCode;
  if (status === undefined) {
    const reason = networkReasonOf(error);
    return { reason: asSentence(reason), remedy: reason === messageOf(error) ? checkKey : CHECK_ADDRESS };
  }
  const reason = asSentence(`the store answered HTTP ${status}${Code ? `: ${messageOf(error)}` : ''}`);
  if (status >= 500 || status === 429) return { reason, remedy: 'It may be down or busy: run the job again later.' };
  return { reason, remedy: status === 401 || status === 403 ? checkKey : CHECK_ADDRESS };
}

const asSentence = (text: string): string => text.replace(/\.?$/, '.');
