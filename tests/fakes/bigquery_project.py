"""The datasets and tables of one project. Each operation has a method of its name."""

import base64
import os
import re
import time

from fakes.bigquery_tables import check_annotations, check_table_id, merge, settle
from fakes.messages import Refusal, Reply, require
from fakes.paging import Pager

PROJECT = "lake-project"
LISTED_DATASET = ("kind", "id", "datasetReference", "friendlyName", "labels", "location")
LISTED_TABLE = ("kind", "id", "tableReference", "friendlyName", "labels", "type", "creationTime")


def stamp(resource, old=None):
    now = str(time.time_ns() // 1_000_000)
    etag = base64.b64encode(os.urandom(16)).decode()
    return resource | {"etag": etag, "creationTime": old["creationTime"] if old else now, "lastModifiedTime": now}


def with_etag(resource):
    return Reply(resource, headers={"ETag": resource["etag"]})


class Project:
    def __init__(self, fake):
        self.fake = fake
        self.pager = Pager(fake)
        self.datasets = {}
        self.tables = {}  # by dataset, then by name

    def datasets_list(self, request, _):
        return Reply({"kind": "bigquery#datasetList"} | self._page(request, "datasets", self.datasets, LISTED_DATASET))

    def datasets_get(self, request, _):
        return with_etag(self._dataset(request))

    def datasets_insert(self, _, body):
        dataset = merge({"location": "US"}, body)
        name = dataset.get("datasetReference", {}).get("datasetId", "")
        require(re.fullmatch(r"[A-Za-z0-9_]{1,1024}", name), f'Invalid dataset ID "{name}"')
        require(dataset["datasetReference"].setdefault("projectId", PROJECT) == PROJECT, "The project IDs differ")
        check_annotations(dataset)
        if name in self.datasets:
            raise Refusal(409, "duplicate", f"Already Exists: Dataset {PROJECT}:{name}")
        self.datasets[name] = stamp(dataset | {"kind": "bigquery#dataset", "id": f"{PROJECT}:{name}"})
        self.tables[name] = {}
        return with_etag(self.datasets[name])

    def tables_list(self, request, _):
        tables = self._tables(request)
        page = self._page(request, "tables", tables, LISTED_TABLE)
        return Reply({"kind": "bigquery#tableList", "totalItems": len(tables)} | page)

    def tables_get(self, request, _):
        return with_etag(self._table(request))

    def tables_insert(self, request, body):
        name = (body.get("tableReference") or {}).get("tableId") or ""
        check_table_id(name)
        if name in self._tables(request):
            raise Refusal(409, "duplicate", f"Already Exists: Table {PROJECT}:{request.params['datasetId']}.{name}")
        return self._store(request, body, name, None)

    def tables_update(self, request, body):
        return self._store(request, body, request.params["tableId"], self._table(request))

    tables_patch = tables_update

    def tables_delete(self, request, _):
        self._table(request)
        del self._tables(request)[request.params["tableId"]]
        return Reply(None, 204)

    def _dataset(self, request):
        name = request.params["datasetId"]
        require(re.fullmatch(r"[A-Za-z0-9_]{1,1024}", name), f'Invalid dataset ID "{name}"')
        if name not in self.datasets:
            raise Refusal(404, "notFound", f"Not found: Dataset {PROJECT}:{name}")
        return self.datasets[name]

    def _tables(self, request):
        self._dataset(request)
        return self.tables[request.params["datasetId"]]

    def _table(self, request):
        name = request.params["tableId"]
        check_table_id(name)
        table = self._tables(request).get(name)
        if table is None:
            raise Refusal(404, "notFound", f"Not found: Table {PROJECT}:{request.params['datasetId']}.{name}")
        if request.headers.get("If-Match", "*") not in ("*", table["etag"]):
            raise Refusal(412, "conditionNotMet", "Precondition check failed.")
        return table

    def _store(self, request, body, name, old):
        dataset, patching = self._dataset(request), request.method == "PATCH"
        table = settle(body, old, patching, self.fake.allows_any_uri)
        reference = dataset["datasetReference"] | {"tableId": name}
        require(table.get("tableReference") == reference, f"tableReference must be {reference}")
        table |= {"kind": "bigquery#table", "id": f"{dataset['id']}.{name}", "location": dataset["location"]}
        self._tables(request)[name] = table = stamp(table, old)
        return with_etag(table)

    def _page(self, request, member, resources, shown):
        def listing():
            return [{key: item[key] for key in shown if key in item} for _, item in sorted(resources.items())]

        token, limit = request.query.get("pageToken") or None, int(request.query.get("maxResults", 0))
        items, token = self.pager.page(request, request.path, listing, token, limit)
        return {key: value for key, value in {member: items, "nextPageToken": token}.items() if value}
