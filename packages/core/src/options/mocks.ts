import { mock } from '../model/mock.ts';
import { parseJson } from '../util/json.ts';
import { list } from '../util/values.ts';

/** As text, one mock or a list of them in JSON. */
export const mocks = list(mock, (written) => (written.trim() === '' ? [] : [parseJson(written)].flat()));
