FROM python:3.11-slim-bookworm

# rasterio's wheels need libexpat.
RUN apt-get update \
    && apt-get install -y --no-install-recommends libexpat1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 roofpin \
    && install -d -o roofpin -m 700 /data

COPY requirements.txt /src/
RUN pip install --no-cache-dir -r /src/requirements.txt
COPY . /src
RUN pip install --no-cache-dir --no-deps /src

USER roofpin
WORKDIR /data
ENV ROOFPIN_DATA_DIR=/data PYTHONUNBUFFERED=1
ENTRYPOINT ["roofpin"]
