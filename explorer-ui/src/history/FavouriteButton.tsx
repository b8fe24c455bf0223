import { Star } from "lucide-react";
import type { OperationSummary } from "../api/types";
import { toggleFavourite, useFavourites } from "./favourites";

export function FavouriteButton({ operation }: { operation: OperationSummary }) {
  const pressed = useFavourites().some(({ name }) => name === operation.name);
  return (
    <button
      type="button"
      className="icon star"
      aria-label="Favourite"
      title="Favourite"
      aria-pressed={pressed}
      onClick={() => toggleFavourite(operation)}
    >
      <Star />
    </button>
  );
}
