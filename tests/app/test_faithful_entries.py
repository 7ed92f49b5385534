"""A sync makes no entry that engines would misread, and overwrites no one's edit."""

import deltalake
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from syncing import actions, entry


@pytest.mark.parametrize(("value", "words"), [("'\\x00ff'::bytea", "hex digits"), ("now()", "their own zone")])
def test_text_with_bytes_or_zoned_times_is_refused_before_it_is_imported(lake, pg, hive, glue, space, value, words):
    pg.run(f"CREATE TABLE t AS SELECT 1 AS id, {value} AS v")
    source = ["import", *pg.sign_in, "--table", "t"]
    for flags in (["--sync-to", "glue"], ["--hive-import", "--hive-database", space, "--tablespace", "default"]):
        assert words in lake.run(*source, *flags, code=1).stderr
        assert lake.json("dataset", "list")["datasets"] == []

    lake.run(*source)
    assert words in lake.run("sync", "--dataset", "t", "--catalog", "glue", code=1).stderr
    assert glue.writes == []
    allowed = ["--sync-to", "glue", "--hoodie-conf", "hoodie.sync.allow_misreading=true"]
    assert words in lake.run(*source, "--delete-target-dir", *allowed).stderr
    assert glue.calls("CreateTable")


def test_a_nested_field_that_hive_cannot_name_is_refused(lake, glue, tmp_path):
    (tmp_path / "t").mkdir()
    pq.write_table(pa.table({"address": [{"zip code": "1"}]}), tmp_path / "t" / "a.parquet")
    flags = ["--base-path", tmp_path / "t", "--catalog", "glue"]
    assert 'Fields within "address"' in lake.run("sync", *flags, code=1).stderr
    assert glue.writes == []
    assert "create_table" in actions(lake, *flags, "--allow-misreading")


def test_an_engine_that_does_not_know_delta_cannot_read_its_deleted_rows(lake, hive, spark, space, tmp_path):
    deltalake.write_deltalake(tmp_path / "t", pa.table({"id": [1, 2]}))
    deltalake.DeltaTable(tmp_path / "t").delete("id = 1")
    flags = ["--base-path", tmp_path / "t", "--catalog", "hive", "--database", space]
    actions(lake, *flags, "--hoodie-conf", "hoodie.sync.sync_as_datasource=false")
    with pytest.raises(Exception, match="not a SequenceFile"):
        spark.sql(f"SELECT * FROM {space}.t").collect()
    assert actions(lake, *flags) == ["alter_table"]
    assert entry(spark, space, "t")["parameters"]["spark.sql.sources.provider"] == "delta"


URN = "urn:li:dataset:(urn:li:dataPlatform:file,default.t,DEV)"
TO_DATAHUB = ["--dataset", "t", "--catalog", "datahub"]


def tags_in(datahub):
    return [tag["tag"].removeprefix("urn:li:tag:") for tag in datahub.aspect(URN, "globalTags")["tags"]]


@pytest.mark.parametrize("earlier", [[], ["draft"]])
def test_an_edit_in_datahub_during_a_sync_stays(lake, db, datahub, earlier):
    from datahub.emitter.mcp import MetadataChangeProposalWrapper
    from datahub.metadata.schema_classes import GlobalTagsClass, TagAssociationClass

    lake.run("import", *db.source, "--table", "t")
    for tag in earlier:
        lake.run("metadata", "tag", "namespace=default,dataset=t", tag)
    actions(lake, *TO_DATAHUB)
    lake.run("metadata", "tag", "namespace=default,dataset=t", "pii")
    theirs = GlobalTagsClass([TagAssociationClass(f"urn:li:tag:{tag}") for tag in [*earlier, "gold"]])
    edit = MetadataChangeProposalWrapper(entityUrn=URN, aspect=theirs)
    datahub.before("ingestProposalBatch", lambda: datahub.graph.emit_mcp(edit))

    assert "their edit stays" in lake.run("sync", *TO_DATAHUB, code=1).stderr
    actions(lake, *TO_DATAHUB)
    assert tags_in(datahub) == [*earlier, "gold", "pii"]


def test_a_batch_whose_reply_was_lost_is_not_taken_for_anothers_edit(lake, db, datahub):
    lake.run("import", *db.source, "--table", "t")
    actions(lake, *TO_DATAHUB)
    lake.run("metadata", "tag", "namespace=default,dataset=t", "pii")
    datahub.fail_batch(applied=100)
    assert actions(lake, *TO_DATAHUB) == ["alter_table"]
    assert tags_in(datahub) == ["pii"]
