import { LogIn } from "lucide-react";
import type { ReactNode } from "react";
import { useSignInAddress } from "../api/signedOut";
import { useTitle } from "./useTitle";

function SignInScreen({ address }: { address: string }) {
  useTitle("Sign in");
  return (
    <main className="panel sign-in">
      <img src="/icon.svg" alt="" />
      <h1>Cordboard</h1>
      <p className="hint">Use your own Genesys Cloud account.</p>
      <a className="button primary" href={`${address}?back=${encodeURIComponent(location.pathname + location.search)}`}>
        <LogIn /> Sign in
      </a>
    </main>
  );
}

export function SignInGate({ children }: { children: ReactNode }) {
  const address = useSignInAddress();
  return address ? <SignInScreen address={address} /> : children;
}
