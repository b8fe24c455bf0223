import { QueryClientProvider } from "@tanstack/react-query";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/queries";
import { SessionProvider } from "./api/session";
import { App } from "./shell/App";
import { SignInGate } from "./shell/SignInGate";
import { Boundary } from "./ui/Boundary";
import "./ui/base.css";
import "./ui/ui.css";
import "./shell/shell.css";
import "./catalog/catalog.css";
import "./form/form.css";
import "./request/request.css";
import "./reply/reply.css";
import "./runs/runs.css";
import "./live/live.css";

createRoot(document.getElementById("app") as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <SignInGate>
      <Boundary>
        <SessionProvider>
          <App />
        </SessionProvider>
      </Boundary>
    </SignInGate>
  </QueryClientProvider>,
);
