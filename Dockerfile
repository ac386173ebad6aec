# Steplab on the system's SDL2. docs/install.md shows how to run it.
ARG BUILD_IMAGE=golang:1.27-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY packaging/need.sh packaging/
RUN packaging/need.sh cc sdl2

# The SDL binding takes a minute or two to compile, so it gets a layer of its
# own that outlives changes to the source.
COPY go.mod go.sum ./
RUN go mod download && go build -trimpath github.com/veandco/go-sdl2/sdl

COPY . .
ARG VERSION
RUN packaging/build.sh /out/bin/steplab \
    && mkdir -p /out/share/doc/steplab \
    && cp LICENSE /out/share/doc/steplab/LICENSE.txt \
    && packaging/licences.sh >/out/share/doc/steplab/THIRD-PARTY.txt

FROM ${RUN_IMAGE}
RUN apt-get update \
    && apt-get install -y --no-install-recommends libsdl2-2.0-0 \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/* \
    && useradd --uid 1000 --create-home --home-dir /data --skel /dev/null steplab
COPY --from=build /out /usr/local
USER 1000:1000
WORKDIR /data
ENTRYPOINT ["steplab"]
