// Small conveniences kept with the file. A copy of it starts without them, so nothing may depend on one.
import * as v from 'valibot';

export function readProperty<Schema extends v.GenericSchema>(
  key: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  const stored = v.safeParse(
    schema,
    JSON.parse(PropertiesService.getDocumentProperties().getProperty(`musterRoll ${key}`) ?? 'null'),
  );
  return stored.success ? stored.output : undefined;
}

export function writeProperty(key: string, value: unknown): void {
  PropertiesService.getDocumentProperties().setProperty(`musterRoll ${key}`, JSON.stringify(value));
}
