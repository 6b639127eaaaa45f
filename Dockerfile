FROM debian:12-slim AS build
WORKDIR /src
COPY tools/install-packages tools/
RUN tools/install-packages build
COPY . .
RUN make && deploy/image-root build/admit /image

FROM scratch
COPY --from=build /image /
USER 65532:65532
ENTRYPOINT ["/usr/bin/admit"]
