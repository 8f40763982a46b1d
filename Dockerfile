ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
# Unset unless building from a folder of wheels, as scripts/check-image does.
ARG PIP_NO_INDEX
ARG PIP_FIND_LINKS
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
RUN python3 -m venv /opt/tools \
    && /opt/tools/bin/pip install uv==0.13.15 \
    && python3 -m venv --without-pip /opt/geisterbot
WORKDIR /src

# The dependencies come first, so that a change to the code reuses their layer.
COPY pyproject.toml uv.lock ./
RUN /opt/tools/bin/uv export --frozen --no-dev --no-emit-project --quiet -o requirements.txt \
    && /opt/tools/bin/pip --python /opt/geisterbot install --require-hashes -r requirements.txt
COPY . .
RUN /opt/tools/bin/pip --python /opt/geisterbot install --no-deps .

FROM ${BASE}
# The link makes /data the bot's default data folder, for any user and even if DATABASE_URL is empty.
RUN groupadd --gid 10001 geisterbot \
    && useradd --uid 10001 --gid 10001 --no-create-home --home-dir /data geisterbot \
    && install -d -o 10001 -g 10001 -m 700 /data \
    && ln -s /data /var/lib/geisterbot
COPY --from=build /opt/geisterbot /opt/geisterbot
ENV PATH=/opt/geisterbot/bin:/usr/local/bin:/usr/bin:/bin XDG_DATA_HOME=/var/lib
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=20s --start-period=60s CMD ["geisterbot", "health"]
ENTRYPOINT ["geisterbot"]
CMD ["run"]
