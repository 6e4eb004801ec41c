BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('51609320-8f30-4741-9c89-d9459c625b7c','1',1798218512000,1798218512000,'issuebot');
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE issuebot_counters (
	name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "issuebot_counters" VALUES('heartbeat only',1);
INSERT INTO "issuebot_counters" VALUES('github comments',1);
CREATE TABLE issuebot_failures (
	subject TEXT NOT NULL, 
	cause TEXT NOT NULL, 
	error TEXT NOT NULL, 
	failed_at DOUBLE NOT NULL, 
	PRIMARY KEY (subject, cause)
);
INSERT INTO "issuebot_failures" VALUES('github:acme/widgets#3','opened','GET /repos/acme/widgets/issues/3: HTTP 401',1.79821851373054814341e+09);
CREATE TABLE issuebot_issues (
	issue TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	memory JSON NOT NULL, 
	PRIMARY KEY (issue)
);
INSERT INTO "issuebot_issues" VALUES('github:acme/widgets#1',3,'{"revision": 3, "taken_up_at": 1798218513.5475976, "comment_id": "2", "digests": ["16c763cdc8928f60"], "sent": "16c763cdc8928f60", "comment_fate": "deleted", "rules": ["libgl"], "told_fix": true, "told_secrets": 0, "followed_up": false, "post_settles_at": 0.0, "slot": 0.0, "our_labels": ["bug", "known-issue", "needs-info"], "seen_labels": ["bug", "known-issue", "needs-info"], "removed_labels": [], "asked_after": 2, "answered": false, "off": false, "invited": false, "last_command": 0, "assignee": null, "assigned": false, "overruled": "comment deleted"}');
CREATE TABLE issuebot_repositories (
	name TEXT NOT NULL, 
	live_since DOUBLE, 
	next_poll DOUBLE NOT NULL, 
	cursor JSON, 
	PRIMARY KEY (name)
);
INSERT INTO "issuebot_repositories" VALUES('github:acme/*',1798218512.0,0.0,NULL);
CREATE TABLE issuebot_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT issuebot_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "issuebot_schema" VALUES('0001');
CREATE TABLE issuebot_slots (
	turn BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (turn)
);
INSERT INTO "issuebot_slots" VALUES(1,1.79821851358186507226e+09);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('407CB769CB0BE177ED0636C2F16BEFA9','github',NULL,64,NULL,NULL,1,1,0.5,1798218512000,1798218512477,'issuebot',1,NULL,NULL,NULL);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('650cdb8f-6bf6-4671-95d0-384b3ba20660','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBMZSMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798218512000);
INSERT INTO "workflow_input" VALUES('63311e0e-d394-4eb2-a759-71caa7f44a4b','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBMZSMBmNoYW5nZZRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798218513000);
INSERT INTO "workflow_input" VALUES('eb36a90e-9537-4ca1-8bed-4d8bbb471ff6','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBM5SMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798218513000);
INSERT INTO "workflow_input" VALUES('0f209f6b-3e2d-4818-8f32-ecb3bc6c69fb','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBNJSMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798218514000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('650cdb8f-6bf6-4671-95d0-384b3ba20660','gAROLg==',NULL,1798218513000);
INSERT INTO "workflow_output" VALUES('63311e0e-d394-4eb2-a759-71caa7f44a4b','gAROLg==',NULL,1798218513000);
INSERT INTO "workflow_output" VALUES('eb36a90e-9537-4ca1-8bed-4d8bbb471ff6','gAROLg==',NULL,1798218513000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('650cdb8f-6bf6-4671-95d0-384b3ba20660','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798218512000,1798218513000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798218513000,NULL,0,'github:acme/widgets#1',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798218513000,'null',NULL,NULL,0,'issuebot','9b10ce45-09e1-452e-a775-c94593f2f0fc',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('63311e0e-d394-4eb2-a759-71caa7f44a4b','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798218513000,1798218513000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798218513000,NULL,0,'github:acme/widgets#1',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798218513000,'null',NULL,NULL,0,'issuebot','9a37c356-cf72-4511-b14d-0b6fcb90855c',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('eb36a90e-9537-4ca1-8bed-4d8bbb471ff6','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798218513000,1798218513000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798218513000,NULL,0,'github:acme/widgets#3',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798218513000,'null',NULL,NULL,0,'issuebot','f765ed04-0b8b-4ed9-8e13-299bb57769eb',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('0f209f6b-3e2d-4818-8f32-ecb3bc6c69fb','ENQUEUED','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798218514000,1798218514000,'1',NULL,NULL,NULL,0,'github',NULL,NULL,NULL,NULL,NULL,0,'github:acme/widgets#4',NULL,NULL,NULL,'py_pickle',NULL,0,0,NULL,'null',NULL,NULL,0,'issuebot','786e3a69-01c0-4ba2-8ab5-3ddce85a0d02',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
COMMIT;
