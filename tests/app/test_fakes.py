"""A fake is worth testing against only if it accepts the vendor's own client and refuses what the service would."""

import json
import time

import boto3
import botocore.config
import botocore.exceptions
import google.auth.crypt
import google.auth.jwt
import pytest
import requests
from fakes.bigquery import FakeBigQuery
from fakes.datahub import FakeDataHub
from fakes.glue import FakeGlue
from googleapiclient.errors import HttpError


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "test")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "test")
    monkeypatch.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:1")
    monkeypatch.setenv("DATAHUB_TELEMETRY_ENABLED", "false")
    monkeypatch.setenv("no_proxy", "127.0.0.1")


class TestGlue:
    TABLE = {"Name": "T", "PartitionKeys": [{"Name": "p", "Type": "int"}]}
    WHERE = {"DatabaseName": "db", "TableName": "t"}

    @pytest.fixture
    def glue(self):
        with FakeGlue() as fake:
            fake.client.create_database(DatabaseInput={"Name": "DB"})
            fake.client.create_table(DatabaseName="db", TableInput=self.TABLE)
            yield fake

    def connect(self, glue, secret="test", token=None):
        config = botocore.config.Config(retries={"total_max_attempts": 1}, parameter_validation=False)
        return boto3.Session("test", secret, token, "us-east-1").client("glue", endpoint_url=glue.url, config=config)

    def create(self, client, values):
        storage = {"Columns": [{"Name": "Id", "Type": "int", "Comment": "é😀"}], "Location": "s3://lake/t"}
        inputs = [{"Values": [str(value)], "StorageDescriptor": storage} for value in values]
        return client.batch_create_partition(**self.WHERE, PartitionInputList=inputs)["Errors"]

    def stored(self, glue):
        return [partition["Values"][0] for partition in glue.client.get_partitions(**self.WHERE)["Partitions"]]

    def test_pages_segments_and_unprocessed_keys(self, glue):
        client = self.connect(glue)
        assert self.create(client, range(40)) == []
        pages = []
        for number in range(2):
            options = {"Segment": {"SegmentNumber": number, "TotalSegments": 2}, "ExcludeColumnSchema": True}
            pages += client.get_paginator("get_partitions").paginate(**self.WHERE, **options)
        found = [partition for page in pages for partition in page["Partitions"]]
        assert sorted(int(partition["Values"][0]) for partition in found) == list(range(40))
        assert found[0]["StorageDescriptor"] == {"Location": "s3://lake/t"}
        assert any(not page["Partitions"] and "NextToken" in page for page in pages)
        reply = client.batch_get_partition(**self.WHERE, PartitionsToGet=[{"Values": [str(n)]} for n in range(10)])
        assert (len(reply["Partitions"]), len(reply["UnprocessedKeys"])) == (7, 3)
        assert len(glue.client.get_partitions(**self.WHERE, Expression="p < 5")["Partitions"]) == 5
        assert [write.operation for write in glue.writes] == ["BatchCreatePartition"]
        assert glue.violations == []

    def test_versions(self, glue):
        client = self.connect(glue)
        version = client.get_table(DatabaseName="db", Name="t")["Table"]["VersionId"]
        glue.before("UpdateTable", lambda: glue.client.update_table(DatabaseName="db", TableInput=self.TABLE))
        with pytest.raises(client.exceptions.ConcurrentModificationException):
            client.update_table(DatabaseName="db", TableInput=self.TABLE, VersionId=version)
        client.update_table(DatabaseName="db", TableInput=self.TABLE, SkipArchive=True)
        assert glue.versions("db", "t") == 1
        assert [table["Name"] for table in client.get_tables(DatabaseName="db")["TableList"]] == ["t"]
        with pytest.raises(client.exceptions.EntityNotFoundException):
            client.get_table(DatabaseName="db", Name="other")

    def test_indexes(self, glue):
        client = self.connect(glue)
        client.create_partition_index(**self.WHERE, PartitionIndex={"IndexName": "i", "Keys": ["p"]})
        looks = [client.get_partition_indexes(**self.WHERE)["PartitionIndexDescriptorList"] for _ in range(2)]
        assert [look[0]["IndexStatus"] for look in looks] == ["CREATING", "ACTIVE"]
        assert [error["PartitionValues"] for error in self.create(client, [1, "one"])] == [["one"]]

    def test_refuses_bad_requests(self, glue):
        client = self.connect(glue)

        def update(column):
            table = self.TABLE | {"StorageDescriptor": {"Columns": [column]}}
            client.update_table(DatabaseName="db", TableInput=table)

        attempts = {
            "maximum is 100": lambda: self.create(client, range(101)),
            "minimum is 1": lambda: self.create(client, [""]),
            "must match": lambda: update({"Name": "a", "Comment": "two\nlines"}),
            "Duplicate column": lambda: update({"Name": "P"}),
            "is required": lambda: update({"Type": "int"}),
            "1 partition keys": lambda: client.create_partition(**self.WHERE, PartitionInput={"Values": ["1", "2"]}),
            "not found": lambda: client.get_partitions(DatabaseName="db", TableName="T"),
            "page token": lambda: client.get_databases(NextToken="stale"),
        }
        for message, attempt in attempts.items():
            with pytest.raises(botocore.exceptions.ClientError, match=message):
                attempt()
        assert len(glue.violations) == len(attempts)

    def test_checks_the_signature(self, glue):
        with pytest.raises(botocore.exceptions.ClientError, match="InvalidSignature"):
            self.connect(glue, secret="wrong").get_databases()
        glue.session_token = "temporary"
        with pytest.raises(botocore.exceptions.ClientError, match="UnrecognizedClient"):
            self.connect(glue).get_databases()
        self.connect(glue, token="temporary").get_databases()

    def test_faults(self, glue):
        client = self.connect(glue)
        for value, fault in enumerate(["cut", "cut-after"]):
            glue.fail("BatchCreatePartition", fault)
            with pytest.raises(botocore.exceptions.ConnectionClosedError):
                self.create(client, [value])
        glue.fail_item(["2"], "InternalServiceException")
        codes = [error["ErrorDetail"]["ErrorCode"] for error in self.create(client, [1, 2, 3])]
        assert codes == ["InternalServiceException", "AlreadyExistsException"]
        glue.fail("*", "throttle", times=None, after=1)
        client.get_databases()
        for _ in range(2):
            with pytest.raises(botocore.exceptions.ClientError, match=r"\(ThrottlingException\)"):
                client.get_databases()
        assert self.stored(glue) == ["1", "3"]
        glue.heal()
        client.get_databases()


class TestBigQuery:
    WHERE = {"projectId": "lake-project", "datasetId": "db"}
    ID, DAY = {"name": "id", "type": "INT64"}, {"name": "day", "type": "DATE"}

    @pytest.fixture
    def bigquery(self):
        with FakeBigQuery() as fake:
            fake.add_dataset("db")
            yield fake

    def table(self, name="t", fields=(ID,), **external):
        source = {
            "sourceFormat": "PARQUET",
            "sourceUris": ["gs://lake/t/*"],
            "hivePartitioningOptions": {"mode": "CUSTOM", "sourceUriPrefix": "gs://lake/t/{day:DATE}"},
        }
        return {
            "tableReference": self.WHERE | {"tableId": name},
            "schema": {"fields": list(fields)},
            "labels": {"a": "1", "b": "2"},
            "externalDataConfiguration": source | external,
        }

    def sign_in(self, bigquery, **changes):
        key, now = json.loads(bigquery.key_file.read_text()), int(time.time())
        scope = "https://www.googleapis.com/auth/bigquery"
        claims = {"iss": key["client_email"], "aud": key["token_uri"], "scope": scope, "iat": now, "exp": now + 3600}
        assertion = google.auth.jwt.encode(google.auth.crypt.RSASigner.from_service_account_info(key), claims | changes)
        form = {"grant_type": "urn:ietf:params:oauth:grant-type:jwt-bearer", "assertion": assertion}
        return requests.post(key["token_uri"], form).json()

    def test_life_of_a_table(self, bigquery):
        tables, where = bigquery.client.tables(), self.WHERE | {"tableId": "t"}
        created = tables.insert(**self.WHERE, body=self.table()).execute()
        assert [field["type"] for field in created["schema"]["fields"]] == ["INTEGER", "DATE"]
        assert tables.update(**where, body=created).execute()["schema"] == created["schema"]
        patch = {"labels": {"a": None, "c": "3"}, "schema": {"fields": [self.ID | {"name": "key"}, self.DAY]}}
        tables.patch(**where, body=patch).execute()
        assert bigquery.table("db", "t")["labels"] == {"b": "2", "c": "3"}
        with pytest.raises(HttpError, match="must end with the partition columns"):
            tables.patch(**where, body={"schema": {"fields": [self.DAY, self.ID]}}).execute()
        stale = tables.patch(**where, body={})
        stale.headers["If-Match"] = created["etag"]
        with pytest.raises(HttpError, match="412"):
            stale.execute()
        tables.delete(**where).execute()
        assert bigquery.table("db", "t") is None

    def test_refuses_bad_tables(self, bigquery):
        attempts = {
            "Unknown name": self.table(sourceUri="gs://lake/t"),
            "must be one of": self.table(fileSetSpecType="MANIFEST"),
            "Not a Cloud Storage URI": self.table(sourceUris=["s3://lake/t/*"]),
            "also in the schema": self.table(fields=[self.ID, self.DAY]),
            "Invalid field name": self.table(fields=[self.ID | {"name": "a-b"}]),
            "cannot be NUMERIC": self.table(fields=[{"name": "n", "type": "NUMERIC", "precision": 38, "scale": 2}]),
            "Table.schema only": self.table(connectionId="p.us.c", schema={"fields": [self.ID]}),
            "takes no schema": self.table(
                sourceFormat="DELTA_LAKE", sourceUris=["gs://lake/t"], hivePartitioningOptions=None
            ),
            "Invalid label": self.table() | {"labels": {"a": "Upper"}},
        }
        for message, table in attempts.items():
            with pytest.raises(HttpError, match=message):
                bigquery.client.tables().insert(**self.WHERE, body=table).execute()

    def test_sign_in_paging_and_faults(self, bigquery):
        for name in "ab":
            bigquery.client.tables().insert(**self.WHERE, body=self.table(name)).execute()
        headers = {"Authorization": f"Bearer {self.sign_in(bigquery)['access_token']}"}

        def listed(**query):
            url = f"{bigquery.url}/bigquery/v2/projects/lake-project/datasets/db/tables"
            return requests.get(url, query, headers=headers).json()

        pages = [listed(maxResults=1)]
        while "nextPageToken" in pages[-1]:
            pages.append(listed(maxResults=1, pageToken=pages[-1]["nextPageToken"]))
        assert [len(page.get("tables", [])) for page in pages] == [1, 0, 1]
        bigquery.fail("tables.list", "throttle")
        error = listed()["error"]
        assert (error["code"], error["errors"][0]["reason"]) == (403, "rateLimitExceeded")
        assert listed(pageSize=1)["error"]["code"] == 400
        bigquery.expire_tokens()
        assert listed()["error"]["code"] == 401
        for claim in {"aud": "elsewhere"}, {"exp": 1}, {"scope": "everything"}:
            assert "error" in self.sign_in(bigquery, **claim)
        assert len(bigquery.violations) == 4


class TestDataHub:
    URN = "urn:li:dataset:(urn:li:dataPlatform:hudi,db.t,DEV)"
    HEADERS = {"X-RestLi-Protocol-Version": "2.0.0", "Authorization": "Bearer test-token"}
    FIELD = {"fieldPath": "é", "nativeDataType": "int", "type": {"type": {"com.linkedin.schema.NumberType": {}}}}
    SCHEMA = {
        "schemaName": "t",
        "platform": "urn:li:dataPlatform:hudi",
        "version": 0,
        "hash": "",
        "platformSchema": {"com.linkedin.schema.OtherSchema": {"rawSchema": ""}},
        "fields": [FIELD],
    }

    @pytest.fixture
    def hub(self):
        with FakeDataHub() as fake:
            yield fake

    def proposal(self, name, value, urn=URN, **encoding):
        aspect = {"contentType": "application/json", "value": json.dumps(value, **encoding)}
        return {"entityType": "dataset", "entityUrn": urn, "changeType": "UPSERT", "aspectName": name, "aspect": aspect}

    def send(self, hub, *proposals, headers=HEADERS):
        body = {"proposals": proposals, "async": "false"}
        return requests.post(f"{hub.url}/aspects?action=ingestProposalBatch", json=body, headers=headers)

    def test_round_trip_through_the_vendors_client(self, hub):
        hub.graph.test_connection()
        assert list(hub.graph.get_entity_raw(self.URN)["aspects"]) == ["datasetKey"]
        assert not hub.graph.exists(self.URN)
        assert self.send(hub, self.proposal("schemaMetadata", self.SCHEMA)).ok
        change = hub.graph.get_entity_as_mcps(self.URN, ["schemaMetadata"])[-1]
        change.aspect.fields[0].description = "ü"
        hub.graph.emit_mcp(change)
        hub.graph.emit_mcps([change])
        assert hub.graph.get_aspect(self.URN, type(change.aspect)) == change.aspect
        query = {"entity": "dataset", "input": "*", "start": 0, "count": 10}
        found = requests.post(f"{hub.url}/entities?action=search", json=query, headers=self.HEADERS).json()["value"]
        assert (found["numEntities"], found["entities"][0]["entity"]) == (1, self.URN)
        assert (len(hub.writes), hub.violations) == (1, [])

    def test_refuses_bad_proposals(self, hub):
        attempts = {
            "not a field": self.proposal("status", {"deleted": True}),
            "is required": self.proposal("subTypes", {}),
            "must be of type string": self.proposal("datasetProperties", {"description": None}),
            "Unknown aspect": self.proposal("containerProperties", {"name": "db"}),
            "Invalid URN": self.proposal("status", {}, self.URN.replace("db.t", "a,b")),
            "Unknown environment": self.proposal("status", {}, self.URN.replace("DEV", "dev")),
            "must be a TagUrn": self.proposal("globalTags", {"tags": [{"tag": self.URN}]}),
            "Duplicate fieldPath": self.proposal("schemaMetadata", self.SCHEMA | {"fields": [self.FIELD] * 2}),
            "not ASCII": self.proposal("schemaMetadata", self.SCHEMA, ensure_ascii=False),
        }
        good = self.proposal("status", {})
        for message, proposal in attempts.items():
            assert message in self.send(hub, good, proposal).json()["message"]
        assert self.send(hub, *[good] * 201).status_code == 400
        assert self.send(hub, good, headers=self.HEADERS | {"X-RestLi-Protocol-Version": None}).status_code == 400
        assert self.send(hub, good, headers=self.HEADERS | {"Authorization": "Bearer wrong"}).status_code == 401
        assert (len(hub.violations), hub.urns()) == (len(attempts) + 2, [])

    def test_applies_part_of_a_batch(self, hub):
        hub.fail_batch(applied=1)
        with pytest.raises(requests.ConnectionError):
            self.send(hub, self.proposal("status", {"removed": False}), self.proposal("schemaMetadata", self.SCHEMA))
        assert hub.aspect(self.URN, "status") == {"removed": False}
        assert hub.aspect(self.URN, "schemaMetadata") is None
