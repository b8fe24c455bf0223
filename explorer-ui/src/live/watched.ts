import type { ObjectRef } from "../objects/links";

/** The kinds that have people, all of whom one choice can watch. */
export const WATCHED_KINDS = ["queue", "group", "team"];

export const watchHref = ({ kind, id }: ObjectRef): string => `/live?${new URLSearchParams({ kind, id }).toString()}`;
