# From the top of the checkout: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-trixie AS build
RUN python -m venv /opt/casino
COPY deploy/requirements.lock /source/
RUN /opt/casino/bin/pip install --no-cache-dir --require-hashes -r /source/requirements.lock
COPY . /source
RUN /opt/casino/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim-trixie
# For `casino backup` and `casino restore`. Keep it at the server's major version.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-17 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/casino --shell /usr/sbin/nologin casino
COPY --from=build /opt/casino /opt/casino
ENV PATH=/opt/casino/bin:$PATH PYTHONUNBUFFERED=1 OPENBLAS_NUM_THREADS=1
ENV CASINO_PRODUCTION=true CASINO_DATA_DIR=/var/lib/casino
USER 10001
WORKDIR /var/lib/casino
CMD ["casino", "help"]
