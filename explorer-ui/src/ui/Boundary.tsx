import { Component, type ReactNode } from "react";
import { failureOf } from "../api/client";
import type { Failure } from "../api/types";
import { FailureNotice } from "../reply/FailureNotice";

/** Stands in for its children if they fail, and says why. */
export class Boundary extends Component<{ children: ReactNode }, { failure?: Failure }> {
  state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown) {
    return { failure: failureOf(error) };
  }

  render() {
    const { failure } = this.state;
    if (failure)
      return (
        <div className="page">
          <FailureNotice failure={failure} />
        </div>
      );
    return this.props.children;
  }
}
