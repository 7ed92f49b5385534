# The Spark that runs Hudi, Delta and Iceberg for ./dev interop. Maven fetches tests/services/engines.pom.xml.
channels: [conda-forge]
dependencies:
  - openjdk=17
  - maven=3
  - python=3.12
  - pyspark=4.0.1 # must match Hudi's bundle
