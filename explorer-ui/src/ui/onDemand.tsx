import { useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { Loading } from "./Loading";

/** A component whose script is fetched when it is first drawn, which keeps the first load small. */
export function onDemand<Props extends object>(name: string, load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const { data: Loaded } = useQuery({ queryKey: ["script", name], queryFn: load, throwOnError: true });
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
