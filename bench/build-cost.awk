# Reads GNU time's line for a whole build, and then timed-rustc's log.
NR == 1 {
  total = $2 + $3
  printf "  %.0f CPU s, %.0f s wall, largest process %.0f MB\n", total, $1, $4 / 1000
  next
}
{ groups[$1] += $3 + $4; crates[$2] += $3 + $4; compiling += $3 + $4 }
END {
  printf "  By group: dependencies %.0f, generated %.0f, written %.0f, the rest (Cargo, build scripts, tests) %.0f\n",
    groups["dependencies"], groups["generated"], groups["written"], total - compiling
  fflush()
  costliest = "sort -rn | sed -n 1," most "p"
  for (crate in crates) printf "  %7.1f  %s\n", crates[crate], crate | costliest
  close(costliest)
}
