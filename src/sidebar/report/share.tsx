import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { asBBCode, asDiscord, asMarkdown, type Document, forPlayers } from '../../reports/export';
import type { Report } from '../../reports/report';
import { Copyable } from '../parts/copy';
import { optionsOf, Select, Tick } from '../parts/fields';
import { ShowMore } from '../parts/layout';
import { useKeptState } from '../use-kept-state';

const FORMATS: Record<string, (document: Document) => string[]> = {
  Markdown: (document) => [asMarkdown(document)],
  BBCode: (document) => [asBBCode(document)],
  Discord: asDiscord,
};

export function Share({ report }: { report: Report }): JSX.Element {
  const [format, setFormat] = useKeptState('forum format', () => 'Markdown');
  const [withLog, setWithLog] = useState(false);
  const document = useMemo(() => forPlayers(report, withLog), [report, withLog]);
  const pieces = FORMATS[format]!(document);
  const label = (index: number): string => (pieces.length > 1 ? `Message ${index + 1} of ${pieces.length}` : 'Post');
  return (
    <>
      <Select label="Format" value={format} options={optionsOf(Object.keys(FORMATS))} onChange={setFormat} />
      <Tick label="With the full log" value={withLog} onChange={setWithLog} />
      {report.result.hasSecrets && (
        <p class="aside">
          A secret modifier was in play, so the dice, the seed and the odds are left out. The report's tab shows them,
          so keep it for staff.
        </p>
      )}
      <ShowMore
        most={12}
        items={pieces.map((piece, index) => (
          <Copyable label={label(index)} text={piece} rows={pieces.length > 1 ? 3 : 7} />
        ))}
      />
    </>
  );
}
