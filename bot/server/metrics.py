"""What `/metrics` reports. Counters are each process's own; gauges describe the shared database."""

from prometheus_client import Counter, Gauge, Histogram

DELIVERIES = Counter("issuebot_deliveries", "Webhook deliveries, by answer.", ["forge", "code"])
JOBS = Counter("issuebot_jobs", "Runs of jobs, by outcome.", ["forge", "outcome"])
WRITES = Counter("issuebot_writes", "Changes made on issues.", ["forge", "action"])
JOB_SECONDS = Histogram("issuebot_job_seconds", "How long one run of a job takes.")
QUEUE = Gauge("issuebot_queue", "Unfinished jobs.", ["state"])
FAILURES = Gauge("issuebot_failures", "Jobs that gave up.")
