import type { Rules } from '../../../core/rules/rules.js';
import type { Consultant } from './consult.js';

/** Engines that are kept from one job to the next, since a new one takes a while to start and to reach its speed. */
export interface Panel {
  /** Has a number of engines do the same work. If one fails, they are all ended. */
  employ(rules: Rules, count: number, work: (consultant: Consultant) => Promise<void>): Promise<void>;
  /** Ends the idle engines, and each other one when its job is done. */
  close(): void;
}

function dismiss(consultants: readonly Consultant[]): void {
  for (const consultant of consultants) consultant.dismiss();
}

export function createPanel(hire: (rules: Rules) => Consultant): Panel {
  // An engine plays one variant, so only those of the last job's variant are kept.
  const idle: Consultant[] = [];
  let variant: Rules | null = null;
  let isClosed = false;
  return {
    async employ(rules, count, work) {
      if (rules !== variant) dismiss(idle.splice(0));
      variant = rules;
      const team = Array.from({ length: count }, () => idle.pop() ?? hire(rules));
      try {
        await Promise.all(team.map(work));
      } catch (error) {
        dismiss(team);
        throw error;
      }
      if (isClosed || rules !== variant) dismiss(team);
      else idle.push(...team);
    },
    close() {
      isClosed = true;
      dismiss(idle.splice(0));
    },
  };
}
