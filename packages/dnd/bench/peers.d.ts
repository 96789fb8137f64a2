// The little that the benchmarks use of two peers that ship no types.

declare module "roll" {
  export default class Roll {
    parse(notation: string): object;
    roll(parsed: object): { result: number };
  }
}

declare module "droll" {
  const droll: { roll(notation: string): { total: number } };
  export default droll;
}
