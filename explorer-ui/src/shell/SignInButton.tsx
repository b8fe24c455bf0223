import { useMutation } from "@tanstack/react-query";
import { LogIn } from "lucide-react";
import { exchange } from "../api/client";

async function leaveToSignIn() {
  const back = location.pathname + location.search;
  const { url } = await exchange<{ url: string }>("POST", "/api/sign-in", { grant: "pkce", back });
  location.assign(url);
}

export function SignInButton() {
  const { mutate, error } = useMutation({ mutationFn: leaveToSignIn });
  return (
    <p className="wrap">
      <button type="button" className="primary" onClick={() => mutate()}>
        <LogIn /> Sign in
      </button>
      {error && <span role="alert">{error.message}</span>}
    </p>
  );
}
