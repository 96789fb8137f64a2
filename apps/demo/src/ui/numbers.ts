/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0001) return "<0.01%";
  if (chance < 1 && chance > 0.9999) return ">99.99%";
  return `${decimal(100 * chance)}%`;
}

export function decimal(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}
