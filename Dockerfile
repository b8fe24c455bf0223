# The team's server. docs/team-operating.md says how to run it.
FROM rust:1.95-slim-trixie AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path cli --root /installed

FROM debian:trixie-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 7421 --create-home cordboard \
    && install --directory --owner cordboard --mode 700 /var/lib/cordboard
COPY --from=build /installed/bin/cordboard /usr/local/bin/
USER 7421
VOLUME /var/lib/cordboard
EXPOSE 7421
ENTRYPOINT ["cordboard", "serve", "--config", "/etc/cordboard/team.toml"]
CMD ["--listen", "0.0.0.0:7421"]
