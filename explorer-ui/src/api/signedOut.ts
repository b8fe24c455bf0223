/** A team's explorer may answer any request with "sign in first". The whole page then gives way. */
import { useSyncExternalStore } from "react";

let signInAddress: string | undefined;
const listeners = new Set<() => void>();

export function noteSignedOut(address: string): void {
  signInAddress = address;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Where to sign in, once the server has said that nobody is. */
export const useSignInAddress = () => useSyncExternalStore(subscribe, () => signInAddress);
