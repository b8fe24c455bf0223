import { use, type Context } from "react";

export function useProvided<T>(context: Context<T | null>): T {
  const value = use(context);
  if (value === null) throw new Error("A component was rendered outside its provider.");
  return value;
}
