FROM python:3.13-slim-bookworm AS build
WORKDIR /source
COPY setup.cfg pyproject.toml README.md LICENSE ./
COPY decks decks
COPY src src
RUN python3 -m venv /opt/gamenight && /opt/gamenight/bin/pip install --no-cache-dir .

FROM python:3.13-slim-bookworm
COPY --from=build /opt/gamenight /opt/gamenight
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data gamenight \
    && install --directory --owner gamenight --group gamenight --mode 700 /data
ENV PATH=/opt/gamenight/bin:$PATH \
    GAMENIGHT_DATA=/data/hall \
    GAMENIGHT_CLIENT_DIR=/data/client \
    COLORTERM=truecolor
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 9777 8777 9090 9091/udp
# Not /healthz, so that it works with any port, with --tls and with --no-http.
HEALTHCHECK --interval=30s --timeout=10s --start-period=10s CMD ["gamenight", "admin", "status"]
ENTRYPOINT ["gamenight"]
CMD ["serve"]
