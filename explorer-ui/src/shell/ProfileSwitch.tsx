import { useSession, useSwitch } from "../api/session";

export function ProfileSwitch() {
  const { profile, firstProfile, profiles } = useSession();
  const { mutate, isPending, variables } = useSwitch();
  if (profiles.every((name) => name === firstProfile)) return null;
  return (
    <select
      aria-label="Profile"
      aria-busy={isPending}
      value={isPending ? variables : (profile ?? "")}
      onChange={({ target }) => isPending || mutate(target.value)}
    >
      {firstProfile === null && <option value="">No profile</option>}
      {profiles.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
