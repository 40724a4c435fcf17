/** A wait that can be cut short, or called off along with whatever was to follow it. */
export class Pause {
  cancelled = false;
  private timer: NodeJS.Timeout | undefined;
  private finish = (): void => {};

  wait(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.finish = resolve;
      this.timer = setTimeout(resolve, milliseconds);
    });
  }

  skip(): void {
    clearTimeout(this.timer);
    this.finish();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.cancelled = true;
  }
}
