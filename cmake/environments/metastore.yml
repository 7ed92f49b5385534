# The server that `lakehand metastore` runs.
channels: [conda-forge]
dependencies:
  - postgresql=18
