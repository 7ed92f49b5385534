package org.apache.hudi.hadoop;

import org.apache.hadoop.hive.ql.io.parquet.MapredParquetInputFormat;

/** Stands in for Hudi's class, because DDL loads the input format that it names. It knows nothing of the timeline. */
public class HoodieParquetInputFormat extends MapredParquetInputFormat {}
