FROM python:3.11-slim

WORKDIR /src
COPY requirements.txt .
RUN python -m pip install --no-cache-dir -r requirements.txt
COPY . .
RUN python -m pip install --no-cache-dir --no-deps .

RUN useradd --uid 10001 issuebot && install -d -o issuebot /data
USER 10001
# The default database is a file in the working folder.
WORKDIR /data
VOLUME /data

EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.getenv('PORT') or 8000)); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# Not ENV, which the HOST in an --env-file would override.
CMD ["env", "HOST=0.0.0.0", "issuebot", "serve"]
