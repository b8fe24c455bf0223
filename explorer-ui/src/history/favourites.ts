import type { OperationSummary } from "../api/types";
import { stored } from "../ui/stored";

const favourites = stored<OperationSummary[]>("cordboard.favourites", []);

export const useFavourites = favourites.useValue;

export function toggleFavourite({ name, areas, method, path, summary, lifecycle, effect }: OperationSummary): void {
  favourites.update((all) => {
    const others = all.filter((favourite) => favourite.name !== name);
    return others.length < all.length ? others : [...all, { name, areas, method, path, summary, lifecycle, effect }];
  });
}
