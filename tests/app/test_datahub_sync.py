"""Against a fake that validates each aspect with acryl-datahub's classes. No real DataHub has been tried."""

import itertools

from hudi_tables import Hudi
from syncing import actions, add_catalog


def test_schema_properties_container_and_names(lake, datahub, tmp_path):
    from datahub.emitter import mce_builder, mcp_builder

    table = Hudi(tmp_path / "t")
    stop = {"type": "record", "name": "s", "fields": [{"name": "größe", "type": "int"}]}
    table.fields["stops"] = {"type": "array", "items": stop}
    table.write(100, 1)
    flags = ["--base-path", table.folder, "--catalog", "datahub", "--dataset-env", "prod", "--domain", "travel"]
    flags += ["--data-platform-instance-name", "eu"]
    assert actions(lake, *flags) == ["create_database", "create_table"]

    urn = mce_builder.make_dataset_urn_with_platform_instance("hudi", "default.Trips", "eu", "PROD")
    found = datahub.graph.get_entity_semityped(urn)
    fields = {field.fieldPath: type(field.type.type).__name__ for field in found["schemaMetadata"].fields}
    assert list(fields.items())[:5] == [
        ("id", "NumberTypeClass"),
        ("p", "StringTypeClass"),
        ("stops", "ArrayTypeClass"),
        ("stops.größe", "NumberTypeClass"),
        ("_hoodie_commit_time", "StringTypeClass"),
    ]
    properties = found["datasetProperties"].customProperties
    assert [properties[key] for key in ("hudi.table.type", "hudi.table.version", "last_commit_time_sync")] == [
        "COPY_ON_WRITE",
        "6",
        "100",
    ]
    container = mcp_builder.DatabaseKey(platform="hudi", instance="eu", database="default").as_urn()
    assert found["container"].container == container
    assert datahub.graph.get_entity_semityped(container)["containerProperties"].name == "default"
    assert found["domains"].domains == ["urn:li:domain:travel"]
    table.commit(200)
    datahub.clear_log()
    assert actions(lake, *flags) == ["set_markers"]
    assert [proposal["aspectName"] for proposal in datahub.writes[0].body["proposals"]] == ["datasetProperties"]


def test_our_tags_and_lineage_follow_and_those_of_others_stay(lake, datahub, pg):
    from datahub.emitter.mcp import MetadataChangeProposalWrapper
    from datahub.metadata import schema_classes as aspects

    pg.run("CREATE TABLE orders AS SELECT 1 AS id; COMMENT ON COLUMN orders.id IS 'The key'")
    lake.run("import", *pg.source, "--table", "orders")
    entity, urn = "namespace=default,dataset=orders", "urn:li:dataset:(urn:li:dataPlatform:file,default.orders,DEV)"
    flags = ["--dataset", "orders", "--catalog", "datahub"]
    lake.run("metadata", "tag", entity, "pii", "draft")
    lake.run("metadata", "set", entity, "owner=sales")
    actions(lake, *flags)
    found = datahub.graph.get_entity_semityped(urn)
    assert found["datasetProperties"].customProperties["owner"] == "sales"
    assert found["schemaMetadata"].fields[0].description == "The key"
    source = f"urn:li:dataset:(urn:li:dataPlatform:postgres,{pg.name}.public.orders,DEV)"
    assert [upstream.dataset for upstream in found["upstreamLineage"].upstreams] == [source]

    found["globalTags"].tags.append(aspects.TagAssociationClass("urn:li:tag:gold"))
    for aspect in (found["globalTags"], aspects.StatusClass(removed=True)):
        datahub.graph.emit_mcp(MetadataChangeProposalWrapper(entityUrn=urn, aspect=aspect))
    lake.run("metadata", "untag", entity, "draft")
    assert actions(lake, *flags) == ["alter_table"]
    assert [tag["tag"] for tag in datahub.aspect(urn, "globalTags")["tags"]] == ["urn:li:tag:gold", "urn:li:tag:pii"]
    assert datahub.aspect(urn, "status") == {"removed": False}
    assert actions(lake, *flags) == []


def test_a_batch_cut_after_any_aspect_is_finished_by_the_next_sync(lake, datahub, db):
    lake.run("import", *db.source, "--table", "t")
    lake.run("metadata", "tag", "namespace=default,dataset=t", "pii")
    flags = ["--dataset", "t", "--catalog", "datahub"]
    actions(lake, *flags, "--table", "whole")
    count = len(datahub.writes[-1].body["proposals"])
    urn = "urn:li:dataset:(urn:li:dataPlatform:file,default.{},DEV)".format
    for applied in range(1, count):
        datahub.fail_batch(applied)
        datahub.fail("ingestProposalBatch", "denied", after=1)
        lake.run("sync", *flags, "--table", f"cut{applied}", code=1)
        actions(lake, *flags, "--table", f"cut{applied}")
    for applied, name in itertools.product(range(1, count), ("globalTags", "container", "upstreamLineage", "subTypes")):
        assert datahub.aspect(urn(f"cut{applied}"), name) == datahub.aspect(urn("whole"), name) is not None
        assert (
            datahub.aspect(urn(f"cut{applied}"), "datasetProperties")["customProperties"]["lakehand.tags"]
            == "urn:li:tag:pii"
        )


def test_a_wrong_token_is_named_and_not_shown(lake, datahub):
    add_catalog(lake, "other", "datahub", server=f"{datahub.url}/api/gms/", token_env="TOKEN")
    message = lake.error("catalog", "check", "other", env={"TOKEN": "s3cret"})
    assert "valid token" in message and "s3cret" not in message
    assert "Connected" in lake.run("catalog", "check", "other", env={"TOKEN": datahub.token}).stdout
