import { expose } from 'comlink';
import { writeCsv, writeXlsx } from '../../sheets/write.ts';

const api = { writeCsv, writeXlsx };

export type SheetsApi = typeof api;

expose(api);
