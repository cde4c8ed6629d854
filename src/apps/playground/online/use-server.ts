import { useEffect, useState } from 'react';

/** `absent`: something else serves this page. `unreachable`: nothing answers just now. */
type ServerStatus = 'unknown' | 'present' | 'absent' | 'unreachable';

const RETRY_DELAY = 3000;

async function findServer(): Promise<ServerStatus> {
  const response = await fetch('health', { cache: 'no-store' }).catch(() => null);
  if (response === null) return 'unreachable';
  // A file server answers with an error, or with the page itself.
  const health = await response.json().catch(() => null);
  if (typeof health?.connections === 'number') return 'present';
  return response.status >= 500 ? 'unreachable' : 'absent';
}

/** Whether `tabiya serve` serves this page. It asks until it has an answer. */
export function useServer(): ServerStatus {
  const [found, setFound] = useState<{ readonly status: ServerStatus }>({ status: 'unknown' });
  useEffect(() => {
    if (found.status === 'present' || found.status === 'absent') return undefined;
    const ask = async (): Promise<void> => setFound({ status: await findServer() });
    const timer = setTimeout(ask, found.status === 'unknown' ? 0 : RETRY_DELAY);
    return () => clearTimeout(timer);
  }, [found]);
  return found.status;
}
