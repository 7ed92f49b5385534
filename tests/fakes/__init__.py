"""Strict stand-ins for the catalogs that cannot run on loopback: Glue, BigQuery and DataHub."""

import os

# The vendors' libraries read these when they are imported.
os.environ.update(DATAHUB_TELEMETRY_ENABLED="false", AWS_EC2_METADATA_DISABLED="true", DO_NOT_TRACK="1")
