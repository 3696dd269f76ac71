# See docs/hosting.md. compose.yaml runs this image.
FROM python:3.11-slim AS build
RUN python -m venv /opt/acreage
COPY . /source
RUN /opt/acreage/bin/pip install --no-cache-dir /source

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home acreage && install -d -o acreage -m 700 /data
COPY --from=build /opt/acreage /opt/acreage
ENV PATH=/opt/acreage/bin:$PATH \
    ACREAGE_DATABASE=/data/acreage.db \
    ACREAGE_WEB_LISTEN=0.0.0.0:8080
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=1m --timeout=20s --start-period=2m CMD ["acreage", "health"]
ENTRYPOINT ["acreage"]
CMD ["run"]
