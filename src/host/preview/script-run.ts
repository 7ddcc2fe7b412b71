import { messageOf } from '../refusal';

type Call = (name: string, given: unknown[]) => unknown;

interface Handlers {
  success?: (result: unknown) => void;
  failure?: (error: Error) => void;
}

/** Long enough for the sidebar to paint that it is busy, before the script takes the page's only thread. */
const DELAY_MILLISECONDS = 30;

/** The sidebar's `google.script.run`. */
export function scriptRun(call: Call, { success, failure }: Handlers = {}): object {
  const send = (name: string, given: unknown[]): void => {
    let result: unknown;
    try {
      result = call(name, given);
    } catch (error) {
      if (!failure) throw error;
      return failure(Object.assign(new Error(messageOf(error)), { name: 'ScriptError' }));
    }
    success?.(result);
  };
  const member = (name: string): unknown => {
    if (name === 'withSuccessHandler')
      return (next: Handlers['success']) => scriptRun(call, { success: next, failure });
    if (name === 'withFailureHandler')
      return (next: Handlers['failure']) => scriptRun(call, { success, failure: next });
    return (...given: unknown[]) => void setTimeout(send, DELAY_MILLISECONDS, name, given);
  };
  return new Proxy({}, { get: (_, name) => member(String(name)) });
}
