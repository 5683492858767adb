/** What the command would refuse. Its message names options as the module does. */
export class GridsmithError extends Error {
  override readonly name = 'GridsmithError';

  /** `exitCode` is the one that the command would end with. */
  constructor(message: string, readonly exitCode: number) {
    super(message);
  }
}
