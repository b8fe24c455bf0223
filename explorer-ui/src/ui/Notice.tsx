import { CircleAlert, Info } from "lucide-react";
import type { ReactNode } from "react";

export function Notice({ tone, children }: { tone: "info" | "warning" | "danger"; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`} role={tone === "danger" ? "alert" : "status"}>
      {tone === "info" ? <Info /> : <CircleAlert />}
      <div>{children}</div>
    </div>
  );
}
