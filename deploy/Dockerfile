# From the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm

# For `dump` and `restore`: the version of the server in compose.yaml.
RUN apt-get update \
    && apt-get install -y --no-install-recommends postgresql-client-15 \
    && rm -r /var/lib/apt/lists/*
COPY requirements/run.txt /tmp/
RUN pip install --no-cache-dir -r /tmp/run.txt
COPY . /tmp/source
RUN pip install --no-cache-dir --no-deps /tmp/source \
    && rm -r /tmp/source \
    && useradd --system --home-dir /var/lib/brisca brisca \
    && install -d -o brisca -m 700 /var/lib/brisca /var/backups/brisca

USER brisca
ENV BRISCA_DATA_DIR=/var/lib/brisca
# So that no shared link names the container's own address. Podman sets this too; Docker does not.
ENV container=oci
VOLUME /var/lib/brisca
EXPOSE 8000 28000
ENTRYPOINT ["brisca"]
CMD ["serve", "--host", "0.0.0.0"]
