BEGIN TRANSACTION;
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('f05bb828-1ad9-4fc4-aa1b-ab75a51e271a','1',1798726260000,1798726260000,'issuebot');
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
CREATE TABLE issuebot_answers (
	repository TEXT NOT NULL, 
	number TEXT NOT NULL, 
	comment_id TEXT NOT NULL, 
	"match" TEXT NOT NULL, 
	text TEXT NOT NULL, 
	url TEXT NOT NULL, 
	given_at DOUBLE NOT NULL, 
	PRIMARY KEY (repository, number, comment_id)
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
INSERT INTO "issuebot_failures" VALUES('github:acme/widgets#3','opened','GET /repos/acme/widgets/issues/3: HTTP 422',1.79872626233727073673e+09);
CREATE TABLE issuebot_identities (
	identity TEXT NOT NULL, 
	repo TEXT NOT NULL, 
	home TEXT NOT NULL, 
	PRIMARY KEY (identity), 
	UNIQUE (home)
);
INSERT INTO "issuebot_identities" VALUES('github:1001','acme/widgets','github:acme/widgets');
CREATE TABLE issuebot_indexed (
	repository TEXT NOT NULL, 
	number TEXT NOT NULL, 
	title TEXT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	opened DOUBLE NOT NULL, 
	updated DOUBLE NOT NULL, 
	checked DOUBLE NOT NULL, 
	thorough BOOLEAN NOT NULL, 
	fingerprint TEXT NOT NULL, terms INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (repository, number)
);
INSERT INTO "issuebot_indexed" VALUES('github:acme/widgets','1','Import fails in a container',0,1.79872625687869906428e+09,1.79872626207481193542e+09,1.79872626224196124075e+09,0,'{"terms":{"7496527007401456255":4.0,"7129070263362128047":3.0,"6360924883017184929":3.0,"444565074824696827":1.69,"866790118756078830":1.0,"433913548724320445":1.0,"88715258915762853":1.0,"9138820508491981566":1.0,"1096899963924345979":1.0,"1524524456254959110":1.0,"7220595701974762950":1.0,"4559709753219710323":1.0,"8719885863488875042":1.0,"4649033046380874626":1.0,"2094715308900229395":3.0},"title_terms":[7129070263362128047,7496527007401456255,6360924883017184929],"title_names":[7129070263362128047,7496527007401456255,6360924883017184929],"error":{"term":2094715308900229395,"words":[7496527007401456255,866790118756078830,433913548724320445,88715258915762853,9138820508491981566,1096899963924345979,1524524456254959110,7220595701974762950,444565074824696827,4559709753219710323,8719885863488875042,4649033046380874626],"numbers":8898586205396736955,"detail":"specific"}}',2);
INSERT INTO "issuebot_indexed" VALUES('github:acme/widgets','99','Saving a project fails',0,1704067200.0,0.0,0.0,0,'{"terms":{"7392080483593185030":3.0,"561393217425566719":3.0,"7129070263362128047":3.0,"8414946525517014461":1.0,"866790118756078830":1.0,"2260506088841444153":1.0,"557056976857081473":1.0,"1838581519448502347":1.0,"4559709753219710323":1.0,"3065872024998105301":1.0,"5844750887295001116":3.0},"title_terms":[7392080483593185030,7129070263362128047,561393217425566719],"title_names":[7392080483593185030,7129070263362128047,561393217425566719],"error":{"term":5844750887295001116,"words":[8414946525517014461,866790118756078830,2260506088841444153,557056976857081473,1838581519448502347,4559709753219710323,3065872024998105301],"numbers":8238016292129134938,"detail":"specific"}}',2);
CREATE TABLE issuebot_issues (
	issue TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	memory JSON NOT NULL, 
	PRIMARY KEY (issue)
);
INSERT INTO "issuebot_issues" VALUES('github:acme/widgets#1',3,'{"revision": 3, "taken_up_at": 1798726261.9155421, "unsure": false, "comment_id": "5", "digests": ["19842dbd1587b2ab"], "sent": "19842dbd1587b2ab", "comment_fate": "deleted", "rules": ["libgl"], "told_fix": true, "told_secrets": 0, "read_files": false, "followed_up": false, "post_settles_at": 0.0, "slot": 0.0, "slot_reserved_at": 1798726261.9920998, "our_labels": ["bug", "known-issue", "needs-info"], "seen_labels": ["bug", "known-issue", "needs-info"], "removed_labels": [], "asked_after": 5, "answered": false, "reminded": false, "read_until": -1, "report_digest": "294d541020d458e2", "report_edited": false, "leaving": [], "confirmed": [], "off": false, "invited": false, "last_command": 0, "assignee": null, "assigned": false, "overruled": "comment deleted"}');
CREATE TABLE issuebot_names (
	name TEXT NOT NULL, 
	identity TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "issuebot_names" VALUES('github:acme/widgets','github:1001');
CREATE TABLE issuebot_postings (
	term BIGINT NOT NULL, 
	opened DOUBLE NOT NULL, 
	number TEXT NOT NULL, 
	share DOUBLE NOT NULL, 
	PRIMARY KEY (term, opened, number, share)
)
 WITHOUT ROWID

;
INSERT INTO "issuebot_postings" VALUES(69825976708834325,1.79872625687869906428e+09,'1',5.35210576164128926102e-01);
INSERT INTO "issuebot_postings" VALUES(729189932259221189,1704067200.0,'99',0.457495710997814);
INSERT INTO "issuebot_postings" VALUES(729189932259221189,1.79872625687869906428e+09,'1',4.01407932123096722332e-01);
INSERT INTO "issuebot_postings" VALUES(920322343286412204,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(1037204278360502636,1704067200.0,'99',0.457495710997814);
INSERT INTO "issuebot_postings" VALUES(1293184268007013448,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(1594992345519109268,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(2033081131955614679,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(2915446546035088872,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(3510444557872701643,1.79872625687869906428e+09,'1',4.01407932123096722332e-01);
INSERT INTO "issuebot_postings" VALUES(4174177372029072502,1704067200.0,'99',0.457495710997814);
INSERT INTO "issuebot_postings" VALUES(4791051135434344127,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(6320316229828569881,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(6320316229828569881,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(7275113050030228100,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(7275113050030228100,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(7478765356945990161,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(7622975471148246223,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(7987829207656990097,1.79872625687869906428e+09,'1',2.26126468429344473776e-01);
INSERT INTO "issuebot_postings" VALUES(7995160174348938967,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
INSERT INTO "issuebot_postings" VALUES(8015116421810683285,1704067200.0,'99',0.457495710997814);
INSERT INTO "issuebot_postings" VALUES(8019223861073686763,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(8174849048592344609,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(8494067876553570169,1.79872625687869906428e+09,'1',4.01407932123096722332e-01);
INSERT INTO "issuebot_postings" VALUES(8624392792268500307,1704067200.0,'99',1.52498570332604665988e-01);
INSERT INTO "issuebot_postings" VALUES(9068317984742897772,1.79872625687869906428e+09,'1',1.33802644041032231525e-01);
CREATE TABLE issuebot_repositories (
	name TEXT NOT NULL, 
	live_since DOUBLE, 
	next_poll DOUBLE NOT NULL, 
	cursor JSON, served BOOLEAN, 
	PRIMARY KEY (name)
);
INSERT INTO "issuebot_repositories" VALUES('github:acme/*',1798726260.0,0.0,NULL,1);
CREATE TABLE issuebot_schema (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT issuebot_schema_pkc PRIMARY KEY (version_num)
);
INSERT INTO "issuebot_schema" VALUES('0005');
CREATE TABLE issuebot_settings (
	repository TEXT NOT NULL, 
	files JSON NOT NULL, 
	problem TEXT, 
	failed_at DOUBLE, 
	PRIMARY KEY (repository)
);
INSERT INTO "issuebot_settings" VALUES('github:acme/widgets','{}',NULL,NULL);
CREATE TABLE issuebot_slots (
	turn BIGINT NOT NULL, 
	at DOUBLE NOT NULL, reserved DOUBLE, 
	PRIMARY KEY (turn)
);
INSERT INTO "issuebot_slots" VALUES(1,1.79872626199209976194e+09,1.79872626199209976194e+09);
CREATE TABLE issuebot_terms (
	term BIGINT NOT NULL, 
	issues INTEGER NOT NULL, 
	PRIMARY KEY (term)
)
 WITHOUT ROWID

;
INSERT INTO "issuebot_terms" VALUES(69825976708834325,1);
INSERT INTO "issuebot_terms" VALUES(729189932259221189,2);
INSERT INTO "issuebot_terms" VALUES(920322343286412204,1);
INSERT INTO "issuebot_terms" VALUES(1037204278360502636,1);
INSERT INTO "issuebot_terms" VALUES(1293184268007013448,1);
INSERT INTO "issuebot_terms" VALUES(1594992345519109268,1);
INSERT INTO "issuebot_terms" VALUES(2033081131955614679,1);
INSERT INTO "issuebot_terms" VALUES(2915446546035088872,1);
INSERT INTO "issuebot_terms" VALUES(3510444557872701643,1);
INSERT INTO "issuebot_terms" VALUES(4174177372029072502,1);
INSERT INTO "issuebot_terms" VALUES(4791051135434344127,1);
INSERT INTO "issuebot_terms" VALUES(6320316229828569881,2);
INSERT INTO "issuebot_terms" VALUES(7275113050030228100,2);
INSERT INTO "issuebot_terms" VALUES(7478765356945990161,1);
INSERT INTO "issuebot_terms" VALUES(7561844779967452778,2);
INSERT INTO "issuebot_terms" VALUES(7622975471148246223,1);
INSERT INTO "issuebot_terms" VALUES(7987829207656990097,1);
INSERT INTO "issuebot_terms" VALUES(7995160174348938967,1);
INSERT INTO "issuebot_terms" VALUES(8015116421810683285,1);
INSERT INTO "issuebot_terms" VALUES(8019223861073686763,1);
INSERT INTO "issuebot_terms" VALUES(8174849048592344609,1);
INSERT INTO "issuebot_terms" VALUES(8494067876553570169,1);
INSERT INTO "issuebot_terms" VALUES(8624392792268500307,1);
INSERT INTO "issuebot_terms" VALUES(9068317984742897772,1);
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
INSERT INTO "queues" VALUES('01C9710827E74C0F473A187A4CBB5AC4','github',NULL,64,NULL,NULL,1,1,0.5,1798726260000,1798726260582,'issuebot',1,NULL,NULL,NULL);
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
INSERT INTO "workflow_input" VALUES('38359593-c0fd-4a30-b4f3-4b8dd302a528','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBMZSMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798726261000);
INSERT INTO "workflow_input" VALUES('5ac6f2af-52f7-43aa-a423-5c6d7947ca22','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBMZSMBmNoYW5nZZRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798726262000);
INSERT INTO "workflow_input" VALUES('9f822c01-8d48-48a4-8fc2-6103379a18d2','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBM5SMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798726262000);
INSERT INTO "workflow_input" VALUES('eba4a95a-0b55-4872-8696-a8fefc8ebdc1','gASVQQAAAAAAAAB9lCiMBGFyZ3OUKIwGZ2l0aHVilIwMYWNtZS93aWRnZXRzlIwBNJSMBm9wZW5lZJRLAHSUjAZrd2FyZ3OUfZR1Lg==',1798726264000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('38359593-c0fd-4a30-b4f3-4b8dd302a528','gAROLg==',NULL,1798726262000);
INSERT INTO "workflow_output" VALUES('5ac6f2af-52f7-43aa-a423-5c6d7947ca22','gAROLg==',NULL,1798726262000);
INSERT INTO "workflow_output" VALUES('9f822c01-8d48-48a4-8fc2-6103379a18d2','gAROLg==',NULL,1798726262000);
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
INSERT INTO "workflow_status" VALUES('38359593-c0fd-4a30-b4f3-4b8dd302a528','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798726261000,1798726262000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798726261000,NULL,0,'github:acme/widgets#1',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798726262000,'null',NULL,NULL,0,'issuebot','993a4d0e-5b25-4436-91fe-6a17747bb58f',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('5ac6f2af-52f7-43aa-a423-5c6d7947ca22','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798726262000,1798726262000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798726262000,NULL,0,'github:acme/widgets#1',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798726262000,'null',NULL,NULL,0,'issuebot','e9eb2202-5a05-4190-9d63-ad98c2d845ec',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('9f822c01-8d48-48a4-8fc2-6103379a18d2','SUCCESS','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,'only',1798726262000,1798726262000,'1',NULL,NULL,NULL,1,'github',NULL,NULL,NULL,1798726262000,NULL,0,'github:acme/widgets#3',NULL,NULL,NULL,'py_pickle',NULL,0,0,1798726262000,'null',NULL,NULL,0,'issuebot','6290f96c-b275-4279-9a9e-4b7e48f968b2',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('eba4a95a-0b55-4872-8696-a8fefc8ebdc1','ENQUEUED','look_at_issue',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798726264000,1798726264000,'1',NULL,NULL,NULL,0,'github',NULL,NULL,NULL,NULL,NULL,0,'github:acme/widgets#4',NULL,NULL,NULL,'py_pickle',NULL,0,0,NULL,'null',NULL,NULL,0,'issuebot','d86531d4-becb-4590-882b-4c64fb7aa6a2',NULL,NULL,NULL,NULL,NULL);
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
