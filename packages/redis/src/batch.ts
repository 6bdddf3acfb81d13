import type {
  CommandResult,
  Command,
  InFlightBatch,
  CommandOutcome,
  KeyReply,
  ReadKeyReply,
} from '#remote-store';
import type { RedisDriver } from './driver.js';
import type { ScriptRun } from './script-run.js';

export type MisuseListener = (command: Command, error: Error) => void;

/** A batch in flight to Redis, as one or more script runs. */
export class RedisBatch implements InFlightBatch {
  readonly results: Promise<CommandResult[]>;
  private readonly runs: ScriptRun[] = [];
  /** In the order of `commands`. */
  private readonly outcomes: CommandOutcome[] = [];
  private isCancelled = false;

  constructor(
    private readonly commands: readonly Command[],
    private readonly driver: RedisDriver,
  ) {
    this.results = this.sendCommands(commands);
  }

  cancel(): void {
    this.isCancelled = true;
    for (const run of this.runs) run.isCancelled = true;
  }

  async resolveInDoubt(): Promise<CommandOutcome[]> {
    const tasks = this.runs.map(async (run) => this.setOutcomes(run, await run.resolveInDoubt()));
    await Promise.all(tasks);
    return this.outcomes;
  }

  private async sendCommands(commands: readonly Command[]): Promise<CommandResult[]> {
    const onMisuse: MisuseListener = (command, error) =>
      (this.outcomes[this.commands.indexOf(command)] = error);
    const promises = this.driver.createRuns(commands, onMisuse).map((run) => this.sendRun(run));
    await (promises.length === 1 ? promises[0] : Promise.all(promises));
    return this.outcomes as CommandResult[];
  }

  private async sendRun(run: ScriptRun): Promise<void> {
    run.isCancelled = this.isCancelled;
    this.runs.push(run);
    try {
      this.setOutcomes(run, await run.send());
      this.driver.onAccepted(run);
      if (!this.isCancelled) run.idempotencyKey.freeList.push(run.idempotencyKey);
    } catch (error) {
      this.driver.advancePolicy(run.policy, error);
      // The endpoint rejected the run's keys, so no command was executed.
      this.runs.splice(this.runs.indexOf(run), 1);
      await this.sendCommands(run.commands.map(({ command }) => command));
    }
  }

  /** A run's commands are in batch order, so each search resumes at the previous `batchIndex`. */
  private setOutcomes({ commands }: ScriptRun, outcomes: readonly CommandOutcome[]): void {
    for (let index = 0, batchIndex = 0; index < outcomes.length; index++) {
      batchIndex = this.commands.indexOf(commands[index]!.command, batchIndex);
      this.outcomes[batchIndex] = mergeOutcomes(this.outcomes[batchIndex], outcomes[index]!);
    }
  }
}

/** A command on two records fails if either fails, and otherwise returns the higher `result`, or the contents with more limits. */
function mergeOutcomes(earlier: CommandOutcome | undefined, later: CommandOutcome): CommandOutcome {
  if (earlier === undefined) return later;
  const getResult = (outcome: CommandOutcome): number => {
    if (outcome instanceof Error) return Infinity;
    const { result = NaN, contents } = outcome as Partial<KeyReply & ReadKeyReply>;
    return contents ? contents.limits.size : result;
  };
  return earlier instanceof Error || getResult(earlier) > getResult(later) ? earlier : later;
}
