/** Keeps the start and the end of a stream, so that endless output costs bounded memory. */
export class OutputBuffer {
  private readonly head: Buffer[] = [];
  private readonly tail: Buffer[] = [];
  private headBytes = 0;
  private tailBytes = 0;
  private droppedBytes = 0;

  constructor(private readonly bytesAtEachEnd: number) {}

  push(chunk: Buffer): void {
    if (this.headBytes < this.bytesAtEachEnd) {
      this.head.push(chunk);
      this.headBytes += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.length;
    // Dropping in batches keeps a stream of tiny chunks linear.
    if (this.tailBytes < 2 * this.bytesAtEachEnd) return;
    const kept = Buffer.concat(this.tail.splice(0)).subarray(-this.bytesAtEachEnd);
    this.tail.push(kept);
    this.droppedBytes += this.tailBytes - kept.length;
    this.tailBytes = kept.length;
  }

  toString(): string {
    if (this.droppedBytes === 0) return Buffer.concat([...this.head, ...this.tail]).toString();
    // The lines at the cut go too: half of a secret could no longer be recognised.
    const head = Buffer.concat(this.head).toString();
    const tail = Buffer.concat(this.tail).toString();
    return [
      head.slice(0, Math.max(head.lastIndexOf('\n'), head.length - 4096)),
      `[… about ${this.droppedBytes} bytes cut …]`,
      tail.slice(Math.min(tail.includes('\n') ? tail.indexOf('\n') + 1 : Infinity, 4096)),
    ].join('\n');
  }
}
