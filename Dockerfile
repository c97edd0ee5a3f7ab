# No container engine has built this file yet. docs/installing.md says how its steps were tested, and how to run it.
FROM debian:13-slim AS build
WORKDIR /src
COPY . .
RUN scripts/package

FROM debian:13-slim
COPY --from=build /src/build/tilehold_*.deb /tmp/
# The user's number is fixed, so that a volume outlasts the image.
RUN useradd --uid 10001 --user-group --home-dir /var/lib/tilehold --shell /usr/sbin/nologin tilehold \
 && apt-get update -qq \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends /tmp/tilehold_*.deb curl \
 && rm -rf /tmp/tilehold_*.deb /var/lib/apt/lists/*

USER 10001:10001
ENV TILEHOLD_STATE=/var/lib/tilehold TILEHOLD_LISTEN=0.0.0.0:8080
VOLUME /var/lib/tilehold
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["tilehold"]
CMD ["serve"]
