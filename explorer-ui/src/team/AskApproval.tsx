import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { exchange } from "../api/client";
import { sentence } from "../schema/labels";
import "./team.css";
import type { Approval } from "./types";

interface Props {
  plan: string;
  why: string;
  disabled?: boolean;
}

/** Takes the place of Confirm for a plan that needs a second person. */
export function AskApproval({ plan, why, disabled }: Props) {
  const [reason, setReason] = useState("");
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => exchange<Approval>("POST", "/api/team/approvals", { plan, reason }),
  });
  if (data) {
    return (
      <p className="ask-approval" role="status">
        Approval has been asked for. Nothing is sent until it is given.{" "}
        <Link href={`/approvals/${data.id}`}>See the request</Link>
      </p>
    );
  }
  return (
    <div className="ask-approval">
      <label className="stack grow">
        <span>Reason for the approver</span>
        <input value={reason} maxLength={1000} onChange={({ target }) => setReason(target.value)} />
        <span className={error ? "problem" : "hint"} role={error ? "alert" : undefined}>
          {sentence(error?.message ?? why)}
        </span>
      </label>
      <button
        type="button"
        className="primary"
        disabled={Boolean(disabled) || isPending || reason.trim() === ""}
        onClick={() => mutate()}
      >
        Ask for approval
      </button>
    </div>
  );
}
