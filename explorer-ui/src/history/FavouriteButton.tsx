import { useMutation } from "@tanstack/react-query";
import { Star } from "lucide-react";
import type { OperationSummary } from "../api/types";
import { setFavourite, useHistory } from "./history";

export function FavouriteButton({ operation }: { operation: OperationSummary }) {
  const pressed = useHistory().favourites.some(({ name }) => name === operation.name);
  const change = useMutation({ mutationFn: () => setFavourite(operation.name, !pressed) });
  return (
    <>
      <button
        type="button"
        className="icon star"
        aria-label="Favourite"
        title="Favourite"
        aria-pressed={pressed}
        onClick={() => change.mutate()}
      >
        <Star />
      </button>
      {change.error && (
        <span className="badge danger" role="alert">
          Not kept: {change.error.message}
        </span>
      )}
    </>
  );
}
