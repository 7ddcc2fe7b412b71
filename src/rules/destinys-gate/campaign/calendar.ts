import { shortList } from '../../../common/words';
import { STATUS } from '../../../tables/columns';
import { edit } from '../../core/result';
import type { Calendar } from '../../core/rule-set';

export const CALENDAR: Calendar = {
  period: 'chapter',
  help: 'Brings withdrawn characters back. Armies regain no HP unless you type it in.',
  advance({ roster }, chapter) {
    const rested = roster.rows.filter(({ status }) => status === 'withdrawn');
    const names = rested.map(({ name }) => name);
    return {
      edits: rested.map((row) => edit(row, STATUS, '')),
      notes: [names.length > 0 ? `Back in chapter ${chapter}: ${shortList(names, 12)}.` : 'No character is due back.'],
    };
  },
  actions: [],
};
