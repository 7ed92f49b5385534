# The search server that the metadata tests talk to. It needs a later Java than the rest.
channels: [conda-forge]
dependencies:
  - opensearch=3
