package org.apache.hudi.hadoop.realtime;

import org.apache.hudi.hadoop.HoodieParquetInputFormat;

/** The same stand-in, for merge-on-read tables. */
public class HoodieParquetRealtimeInputFormat extends HoodieParquetInputFormat {}
