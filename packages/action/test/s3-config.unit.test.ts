import { describe, expect, test } from 'vitest';
import { Bucket } from '../src/publish/bucket.ts';
import { parseS3Config } from '../src/publish/s3-config.ts';

describe('s3-config', () => {
  const parse = (fields, seconds) =>
    parseS3Config(JSON.stringify({ accessKeyId: 'id', secretAccessKey: 'key', bucket: 'shots', ...fields }), seconds);

  // Presigning is offline: no store is asked.
  test.each([
    [{ region: 'eu-west-1' }, 'https://shots.s3.eu-west-1.amazonaws.com/p/a.png', 'eu-west-1'],
    [
      { endpoint: 'https://abc.r2.cloudflarestorage.com' },
      'https://shots.abc.r2.cloudflarestorage.com/p/a.png',
      'auto',
    ],
    [
      { endpoint: 's3.us-west-004.backblazeb2.com' },
      'https://shots.s3.us-west-004.backblazeb2.com/p/a.png',
      'us-west-004',
    ],
    [
      { endpoint: 'https://abc.r2.cloudflarestorage.com/shots' },
      'https://shots.abc.r2.cloudflarestorage.com/p/a.png',
      'auto',
    ],
    [
      { endpoint: 'https://a.test/storage/s3', forcePathStyle: true },
      'https://a.test/storage/s3/shots/p/a.png',
      'auto',
    ],
    [{ endpoint: 'http://localhost:9000', region: '' }, 'http://localhost:9000/shots/p/a.png', 'auto'],
    [{ endpoint: 'https://minio.test', forcePathStyle: true }, 'https://minio.test/shots/p/a.png', 'auto'],
  ])('%o gives links to %s', async (fields, address, region) => {
    const link = new URL(await new Bucket(parse({ ...fields, sessionToken: 'st' }), 'p/').link('a.png', new Date()));
    expect(link.origin + link.pathname).toBe(address);
    expect(Object.fromEntries(link.searchParams)).toMatchObject({
      'X-Amz-Credential': expect.stringContaining(`/${region}/s3/`),
      'X-Amz-Expires': '86400',
      'X-Amz-Security-Token': 'st',
    });
  });

  test('versions are deleted on Backblaze alone: elsewhere someone chose to keep them', () => {
    const stores = [{ endpoint: 's3.us-west-004.backblazeb2.com' }, { endpoint: 'minio.test' }, { region: 'r' }];
    expect(stores.map((fields) => parse(fields).keepsVersions)).toEqual([true, false, false]);
  });

  test("the input's lifetime wins over the config's", () => {
    expect(parse({ region: 'r', presignedTtlSeconds: 60 }, 120).linkSeconds).toBe(120);
  });

  test.each([
    [{}, '"region" or "endpoint"'],
    [{ region: 'auto' }, '"region" or "endpoint"'],
    [{ region: 'r', secretAccessKey: '' }, 'lacks "secretAccessKey"'],
    [{ endpoint: 'ftp://a.test' }, '"endpoint"'],
    [{ region: 'r', bucket: 's3://shots' }, '"bucket"'],
    [{ region: 'r', presignedTtlSeconds: 604_801 }, '"presignedTtlSeconds"'],
  ])('%o is refused', (fields, message) => {
    expect(() => parse(fields)).toThrow(message);
  });
});
