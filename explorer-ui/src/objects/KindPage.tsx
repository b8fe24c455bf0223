export function KindPage({ kind }: { kind: string; parents: string[] }) {
  return <h1>{kind}</h1>;
}
